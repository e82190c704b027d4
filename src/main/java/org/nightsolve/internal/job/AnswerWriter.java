package org.nightsolve.internal.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.WholeFile;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.builtin.catalog.SolvedFile;
import org.nightsolve.internal.format.folder.AnswerPlace;
import org.nightsolve.internal.format.folder.FoundTest;
import org.nightsolve.internal.job.folders.TestReader;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.verdict.Evaluator;

/** Writes the answer files that tests lack, or says why it did not. Thread-safe. */
public final class AnswerWriter {
  /** The files that got none for one reason. */
  private record Refusals(String firstPath, long count) {
    Refusals plus(Refusals more) {
      return new Refusals(
          PathOrder.compare(firstPath, more.firstPath) < 0 ? firstPath : more.firstPath,
          count + more.count);
    }
  }

  private final Map<String, Refusals> byReason = new TreeMap<>();

  /** Writes one of nightsolve's own answers, and returns why it did not, if it did not. */
  public Optional<String> write(TestReader reader, SolvedFile solved) {
    return noted(
        reader.test(),
        file ->
            reader.isGuess() && Catalog.isLastResort(solved.problem())
                ? Optional.of(
                    solved.problem().id()
                        + " was only a guess, which almost any list of numbers fits; name the"
                        + " problem in the path, in a testset.toml or with --problem")
                : create(file, solved.problem().answerText(solved.answers())));
  }

  /**
   * Writes what all of a problem's solutions agree on, and returns why it did not, if it did not.
   */
  public static Optional<String> writeAgreed(
      Evaluator evaluator, List<Source> solutions, TestCase test, Path file) {
    if (test.isInteractive()) {
      return Optional.of("an interactive problem has no output to keep");
    }
    Evaluator.Output answer = evaluator.agreedAnswer(solutions, test);
    try {
      return answer.failure() != null
          ? Optional.of(answer.failure())
          : create(file, UTF_8.newDecoder().decode(ByteBuffer.wrap(answer.bytes())).toString());
    } catch (CharacterCodingException e) {
      return Optional.of("the solution's output is not UTF-8");
    }
  }

  /**
   * Has a test's answer written at its place, if it has one, and keeps the reason of a failure for
   * {@link #warnings}.
   */
  public Optional<String> noted(FoundTest test, Function<Path, Optional<String>> write) {
    AnswerPlace place = Objects.requireNonNull(test.answerPlace());
    Optional<String> reason =
        place instanceof AnswerPlace.Refused refused
            ? Optional.of(refused.reason())
            : write.apply(((AnswerPlace.At) place).file());
    reason.ifPresent(text -> note(test.path(), text));
    return reason;
  }

  /** One for each reason, as a whole folder often shares it. */
  public synchronized List<String> warnings() {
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

  private static Optional<String> create(Path file, String text) {
    try {
      WholeFile.create(file, out -> out.write(text));
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(Printable.reason(e));
    }
  }
}
