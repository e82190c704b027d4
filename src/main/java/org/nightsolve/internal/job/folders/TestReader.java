package org.nightsolve.internal.job.folders;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.builtin.catalog.ProblemHints;
import org.nightsolve.internal.builtin.catalog.SolvedFile;
import org.nightsolve.internal.builtin.parse.Warning;
import org.nightsolve.internal.files.Boundary;
import org.nightsolve.internal.files.FileBytes;
import org.nightsolve.internal.format.folder.FoundTest;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.ProblemBy;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Subject;

/**
 * Reads one test as one of the four problems, and solves it: the one place where a batch job does
 * so. It keeps what is known of the file so far, so that a failure reports as much as it can.
 */
public final class TestReader {
  static final String UNNAMED = "its problem is not named";

  private final FoundTest test;
  private final FileRules rules;
  private final Deadline deadline;
  private final BooleanSupplier mayGuess;
  private String problem;
  private @Nullable ProblemBy problemBy;
  private List<Warning> warnings = List.of();
  private @Nullable Long size;
  private @Nullable String sha256;
  private @Nullable Long parseNanos;
  private @Nullable String expectedPath;
  private volatile boolean reading;

  TestReader(FoundTest test, FileRules rules, Deadline deadline, BooleanSupplier mayGuess) {
    this.mayGuess = mayGuess;
    this.test = test;
    this.rules = rules;
    this.problemBy = test.named().isEmpty() ? null : test.hints().namedBy();
    this.deadline = deadline;
    this.expectedPath = test.answer() == null ? null : test.answer().path();
    this.problem = test.named().isEmpty() ? FileResult.UNKNOWN_PROBLEM : test.named().get(0).id();
  }

  public FoundTest test() {
    return test;
  }

  /** Whether nothing but its content tells the problem of the file that was parsed. */
  public boolean isGuess() {
    return problemBy == ProblemBy.CONTENT;
  }

  /** For a job that takes its expected answers from elsewhere: the rows name no answer file. */
  public void ignoreAnswerFile() {
    expectedPath = null;
  }

  /** The input's bytes. */
  public byte[] read() throws InvalidInputException {
    if (test.invalid() != null) {
      throw test.invalid();
    }
    size = test.input().size();
    byte[] bytes = bytesOf(test.input());
    size = (long) bytes.length;
    sha256 = Sha256.of(bytes);
    return bytes;
  }

  /** The bytes of the input or of its answer file, under the watch for reads that hang. */
  public byte[] bytesOf(Content file) throws InvalidInputException {
    reading = true;
    try {
      byte[] bytes = FileBytes.read(file);
      if (bytes.length > 0 && bytes[0] == 'v') {
        FileBytes.refusePointer(Content.of(bytes));
      }
      return bytes;
    } catch (IOException e) {
      throw InvalidInputException.unreadable(e);
    } finally {
      reading = false;
    }
  }

  public ParsedFile parse(byte[] bytes) throws InvalidInputException {
    long start = System.nanoTime();
    ParsedFile parsed;
    try {
      problemBy = test.hints().namedBy();
      parsed = test.hints().read(bytes, deadline);
    } finally {
      parseNanos = System.nanoTime() - start;
    }
    problem = parsed.problem().id();
    problemBy = test.hints().told(parsed.problem());
    setWarnings(parsed.warnings());
    return parsed;
  }

  public SolvedFile solve(ParsedFile parsed) throws InvalidInputException {
    SolvedFile solved = parsed.solve(deadline);
    setWarnings(solved.warnings());
    return solved;
  }

  /** Adds warnings that are not the input's own, such as its answer file's. */
  public void addWarnings(List<Warning> more) throws InvalidInputException {
    if (!more.isEmpty()) {
      setWarnings(Stream.concat(warnings.stream(), more.stream()).toList());
    }
  }

  /** The file's result, with all that is known of it. */
  public FileResult result(List<Outcome> outcomes) {
    boolean quotable =
        test.input().isQuotable()
            && (test.answer() == null || test.answer().content().isQuotable());
    boolean guessed = isGuess() && !problem.equals(FileResult.UNKNOWN_PROBLEM);
    List<Outcome> shown =
        quotable ? outcomes : outcomes.stream().map(TestReader::unquoted).toList();
    return new FileResult(
        test.path(),
        test.folder(),
        problem,
        new Subject.Test(size, sha256, expectedPath, problemBy, parseNanos),
        Warning.labels(warnings),
        guessed ? shown.stream().map(this::markedAsGuess).toList() : shown);
  }

  /**
   * Why the file is none of this run's business, if it is not. What could not be looked into may
   * hold files that are, so it stays.
   */
  Optional<String> reasonToSetAside() {
    ProblemHints hints = test.hints();
    if (hints.isOtherProblem()) {
      return test.hasFault(ErrorCode.BAD_TESTSET)
          ? Optional.empty()
          : Optional.of("testset.toml says that it is of another problem");
    }
    return test.isFile()
            && hints.named().isEmpty()
            && !isNamedByNumber()
            && !mayGuess.getAsBoolean()
        ? Optional.of(UNNAMED)
        : Optional.empty();
  }

  private boolean isNamedByNumber() {
    if (test.hints().numbered().isEmpty() || test.invalid() != null) {
      return false;
    }
    try {
      ParsedFile.read(bytesOf(test.input()), test.hints().numbered(), deadline);
      return true;
    } catch (InvalidInputException invalid) {
      // Where the problem had no chance to read it, the file stays and gets its row.
      return invalid.problem() == null;
    }
  }

  private Outcome markedAsGuess(Outcome outcome) {
    String note = ParsedFile.guessNote(problem);
    Diagnostic said = outcome.diagnostic();
    return said == null || !outcome.status().failing() || said.message().contains(note)
        ? outcome
        : outcome.withDiagnostic(said.withMessage(said.message() + "; " + note));
  }

  /** Without what it shows of the test or of its answer file. */
  private static Outcome unquoted(Outcome outcome) {
    Diagnostic said = outcome.diagnostic();
    return new Outcome(
        outcome.caseNumber(),
        outcome.status(),
        outcome.answer(),
        Answer.same(outcome.answer(), outcome.expected()) ? outcome.expected() : null,
        said == null
            ? null
            : said.withMessage(
                "nothing of the test is quoted, as it or its answer file is "
                    + Boundary.OUTWARD
                    + "; give that file's folder as an input too"),
        outcome.size(),
        outcome.solveNanos());
  }

  FileResult invalid(InvalidInputException invalid) {
    problem = Objects.requireNonNullElse(invalid.problem(), problem);
    if (problem.equals(FileResult.UNKNOWN_PROBLEM) && invalid.code() != ErrorCode.UNKNOWN_PROBLEM) {
      problemBy = null;
    }
    return test.isFile()
        ? failed(Status.INVALID, invalid.diagnostic())
        : FileResult.invalid(test.path(), test.folder(), problem, invalid.diagnostic());
  }

  FileResult failed(Status status, Diagnostic diagnostic) {
    return result(List.of(Outcome.ofFile(status, diagnostic)));
  }

  boolean isReading() {
    return reading;
  }

  private void setWarnings(List<Warning> all) throws InvalidInputException {
    warnings = all;
    if (rules.strict()) {
      Warning.refuseAny(all);
    }
  }
}
