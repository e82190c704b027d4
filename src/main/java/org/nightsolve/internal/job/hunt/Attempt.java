package org.nightsolve.internal.job.hunt;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.job.CaseAnswers;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/**
 * A program's result on one test.
 *
 * @param others what the other accepted solutions got, if any of them differs from the answer too;
 *     else empty
 */
record Attempt(Question question, Judgement judgement, Map<Source, Judgement> others) {
  boolean fails() {
    return judgement.verdict() != Verdict.AC && judgement.verdict() != Verdict.JE;
  }

  boolean timedOut() {
    return judgement.verdict() == Verdict.TLE;
  }

  /** Whether the accepted solutions disagree, so that nobody knows the answer. */
  boolean isDisputed() {
    return !others.isEmpty();
  }

  /** What was found in the output, if the answer is nightsolve's. */
  @Nullable CaseAnswers answers() {
    return question.rightValues() == null
        ? null
        : CaseAnswers.of(judgement, question.rightValues(), question.candidate().like().settings());
  }

  /** Whether both are wrong answers, or both crashes, and so on. */
  boolean failsLike(Attempt other) {
    return judgement.verdict() == other.judgement.verdict()
        && isUnreadable() == other.isUnreadable();
  }

  private boolean isUnreadable() {
    CaseAnswers answers = answers();
    return answers != null && answers.unreadable() != null;
  }
}
