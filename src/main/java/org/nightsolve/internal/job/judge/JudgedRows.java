package org.nightsolve.internal.job.judge;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.builtin.catalog.SolvedFile;
import org.nightsolve.internal.job.CaseAnswers;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Verdict;

/**
 * The rows for a verdict on one file: one a case, or one for the file if the program gave no
 * answers. The program's time is for the whole file, so it stands on the first row only.
 *
 * @param beyondLimits whether the judge would have refused the file
 */
record JudgedRows(
    SolvedFile solved, CaseAnswers answers, Judgement judgement, boolean beyondLimits) {

  List<Outcome> outcomes() {
    Verdict verdict = judgement.verdict();
    List<BigDecimal> printed = answers.printed();
    if (printed.isEmpty()) {
      return List.of(ofFile());
    }
    // The values may all be right where the words or bytes are not. The first row then says so.
    boolean onlyTheForm = verdict == Verdict.WA && answers.firstWrong() < 0;
    List<Outcome> outcomes = new ArrayList<>(printed.size());
    for (int i = 0; i < printed.size(); i++) {
      Diagnostic cause = null;
      if (onlyTheForm && i == 0) {
        cause =
            cause(null, "the program's output differs from nightsolve's; " + judgement.message());
      } else if (verdict == Verdict.WA && answers.isWrong(i)) {
        cause =
            cause(
                null,
                "the program's answer is "
                    + printed.get(i).toPlainString()
                    + ", but nightsolve's is "
                    + solved.answers().get(i).toPlainString());
      }
      outcomes.add(
          new Outcome(
              i + 1,
              cause == null ? Status.PASS : Status.MISMATCH,
              Answer.of(printed.get(i)),
              Answer.of(solved.answers().get(i)),
              cause,
              solved.sizes()[i],
              i == 0 ? nanos() : Outcome.ABSENT));
    }
    return outcomes;
  }

  private Outcome ofFile() {
    Status status = answers.unreadable() != null ? Status.ERROR : judgement.verdict().status();
    ErrorCode code =
        answers.unreadable() != null ? ErrorCode.BAD_OUTPUT : judgement.verdict().code();
    Diagnostic cause =
        status == Status.PASS
            ? null
            : cause(code, Objects.requireNonNullElse(answers.unreadable(), judgement.message()));
    return new Outcome(Outcome.ABSENT, status, null, null, cause, Outcome.ABSENT, nanos());
  }

  private Diagnostic cause(@Nullable ErrorCode code, String message) {
    return Diagnostic.of(
        code,
        beyondLimits
            ? message
                + "; the file is beyond the contest limits"
                + " (--within-limits sets it aside)"
            : message);
  }

  private long nanos() {
    return judgement.usage() == null ? Outcome.ABSENT : judgement.usage().wallNanos();
  }
}
