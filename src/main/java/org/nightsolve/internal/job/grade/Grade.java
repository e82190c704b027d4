package org.nightsolve.internal.job.grade;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/**
 * A submission's line in the gradebook. It is small enough to be kept for the whole class.
 *
 * @param verdicts one a test; all the same if there was no program
 * @param score null where someone has to look first
 * @param points what each folder with points brought; nulls where there is no score
 */
record Grade(
    String name,
    String language,
    Verdict verdict,
    List<Verdict> verdicts,
    boolean ran,
    @Nullable BigDecimal score,
    List<? extends @Nullable BigDecimal> points,
    @Nullable Long maxCpuNanos,
    @Nullable Long maxMemoryKb,
    String message) {

  static Grade of(Attempt attempt, TestSet tests) {
    List<Verdict> verdicts =
        attempt.ran()
            ? attempt.runs().stream().map(run -> run.judgement().verdict()).toList()
            : Collections.nCopies(tests.scored().size(), attempt.verdict());
    return new Grade(
        attempt.name(),
        attempt.language(),
        attempt.verdict(),
        verdicts,
        attempt.ran(),
        attempt.isScored() ? tests.score(verdicts) : null,
        attempt.isScored()
            ? tests.points(verdicts)
            : Collections.<@Nullable BigDecimal>nCopies(tests.groups().size(), null),
        attempt.max(Judgement::cpuNanos),
        attempt.max(Judgement::memoryKb),
        attempt.message());
  }

  int passed() {
    return Collections.frequency(verdicts, Verdict.AC);
  }

  /** For people: a dash stands for no score. */
  String scoreText() {
    return score == null ? "-" : score.toPlainString();
  }
}
