package org.nightsolve.internal.job.hunt;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.job.CaseAnswers;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/**
 * One run of the submission, on one test.
 *
 * @param cases empty unless the test is of one of the four problems
 * @param withinLimits whether the judge would allow it, as far as that is known
 * @param answers what was found in the output, if the answer is nightsolve's
 */
public record Attempt(
    byte[] input,
    byte[] answer,
    List<Instance> cases,
    boolean withinLimits,
    Judgement judgement,
    @Nullable CaseAnswers answers) {

  /** The cases' sizes together, or else the bytes. */
  public long size() {
    return cases.isEmpty() ? input.length : cases.stream().mapToLong(Instance::size).sum();
  }

  public boolean fails() {
    return judgement.verdict() != Verdict.AC;
  }

  boolean timedOut() {
    return judgement.verdict() == Verdict.TLE;
  }

  /** Whether both are wrong answers, or both crashes, and so on. */
  boolean failsLike(Attempt other) {
    return judgement.verdict() == other.judgement.verdict()
        && isUnreadable() == other.isUnreadable();
  }

  private boolean isUnreadable() {
    return answers != null && answers.unreadable() != null;
  }
}
