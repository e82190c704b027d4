package org.nightsolve.internal.job.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.WholeFile;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.builtin.catalog.SolvedFile;
import org.nightsolve.internal.format.folder.AnswerPlace;
import org.nightsolve.internal.job.folders.TestCaseReader;

/** Writes an {@code .ans} beside an instance, or notes why it did not. Thread-safe. */
final class AnswerWriter {
  /** The files that got none for one reason. */
  private record Refusals(String firstPath, long count) {
    Refusals plus(Refusals more) {
      return new Refusals(
          PathOrder.compare(firstPath, more.firstPath) < 0 ? firstPath : more.firstPath,
          count + more.count);
    }
  }

  private final Map<String, Refusals> byReason = new TreeMap<>();

  /** Returns why no file was written, if none was. */
  Optional<String> write(TestCaseReader reader, SolvedFile solved) {
    Optional<String> reason = attempt(reader, solved);
    reason.ifPresent(text -> note(reader.test().path(), text));
    return reason;
  }

  /** One for each reason, as a whole folder often shares it. */
  synchronized List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    byReason.forEach(
        (reason, files) ->
            warnings.add(
                "no answer file was written for "
                    + files.firstPath()
                    + (files.count() == 1
                        ? ""
                        : " and " + Words.count(files.count() - 1, "more file"))
                    + ": "
                    + reason));
    return warnings;
  }

  private synchronized void note(String path, String reason) {
    byReason.merge(reason, new Refusals(path, 1), Refusals::plus);
  }

  private static Optional<String> attempt(TestCaseReader reader, SolvedFile solved) {
    AnswerPlace place = Objects.requireNonNull(reader.test().answerPlace());
    if (place instanceof AnswerPlace.Refused refused) {
      return Optional.of(refused.reason());
    } else if (reader.isGuess() && Catalog.isLastResort(solved.problem())) {
      return Optional.of(
          solved.problem().id()
              + " was only a guess, which almost any list of numbers fits; name the problem in the"
              + " path, in a testset.toml or with --problem");
    }
    try {
      WholeFile.create(((AnswerPlace.At) place).file(), solved::writeAnswers);
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(Printable.reason(e));
    }
  }
}
