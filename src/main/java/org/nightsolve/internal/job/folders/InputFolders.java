package org.nightsolve.internal.job.folders;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.batch.Plan;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.format.folder.Evidence;
import org.nightsolve.internal.format.folder.FoundTest;
import org.nightsolve.internal.format.folder.Walk;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.ProblemBy;
import org.nightsolve.internal.row.Unchecked;
import org.nightsolve.internal.store.JobInfo;
import org.nightsolve.internal.store.Vocabulary;

/**
 * Folders of tests of the four problems, as the user gave them. A job over them plans, reviews,
 * finishes and closes through this.
 */
public final class InputFolders implements AutoCloseable {
  /** What nightsolve's solvers get for a file, unless the user says otherwise. */
  public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(60);

  /** What to do about a file that the reader refuses. */
  public static final String ADVICE_IF_INVALID =
      "Mend or remove the file. If its message points into a test, 'nightsolve solve FILE' shows"
          + " the place.";

  private final List<Path> given;
  private final Inputs inputs;
  private final PathFilter filter;
  private final FileRules rules;

  private final Walk walk;
  private final FolderNotes notes = new FolderNotes();
  private final Guesses guesses;
  private int testsUpToTwo;

  /** {@code output} is the folder of the reports, which is passed over. */
  public InputFolders(
      List<Path> given, PathFilter filter, FileRules rules, Path output, Set<Walk.Option> options) {
    this.given = given;
    this.inputs = new Inputs(given);
    this.guesses = new Guesses(inputs.root);
    this.filter = filter;
    this.rules = rules;

    this.walk =
        new Walk(inputs, filter, rules.problem(), output, options.toArray(Walk.Option[]::new));
  }

  /** Is offered each test before the four problems get it. */
  public interface Detour {
    boolean takes(FoundTest test, BooleanSupplier wouldBeSetAside);
  }

  public Inputs inputs() {
    return inputs;
  }

  /** For reading, parsing and solving one file. */
  public Duration timeout() {
    return rules.timeout();
  }

  public JobInfo describe(String command, Vocabulary vocabulary) {
    return new JobInfo(command, inputs.realPaths(), inputs.root, Catalog.ids(), vocabulary);
  }

  /** See {@link Walk#readingPrograms}. */
  public void readPrograms(Languages languages) {
    walk.readingPrograms(languages);
  }

  /** Plans a task for each test. */
  public <T> void plan(Plan<T> plan, TestTask.Work<T> work) {
    plan(plan, work, (test, isSetAside) -> false);
  }

  /** As {@link #plan(Plan, TestTask.Work)}, for the tests that the detour leaves. */
  public <T> void plan(Plan<T> plan, TestTask.Work<T> work, Detour detour) {
    BiConsumer<String, Throwable> faults = plan::fault;
    walk(
        detour,
        (test, mayGuess) -> plan.add(new TestTask<>(test, work, rules, mayGuess, faults)),
        plan::skipped,
        path ->
            plan.log(
                "link loop: " + path + " leads back to a folder above it, and is not entered"));
  }

  /**
   * Holds a file against the previous run, which may show a guess to be wrong. Every file passes
   * through this before it is recorded.
   */
  public FileResult review(FileResult file, JobOutput output) throws IOException {
    return guesses.review(file, output);
  }

  /**
   * Tells of guesses, of archives that were not opened, and of inputs given amiss. It fails if
   * nothing was checked. The advice adds to that on naming a problem.
   */
  public void finish(JobOutput output, String adviceIfSetAside) {
    guesses.finish(adviceIfSetAside).forEach(output::note);
    notes.advice().forEach(output::hint);
    notes.archives().ifPresent(text -> output.note(text + "."));
  }

  /**
   * A test's line has its path, its problem, its answer file, the rule that paired them, and how
   * the problem was told. Any other line has a path, what becomes of it, and why.
   */
  public void dryRun(Consumer<List<String>> lines, Detour detour) {
    walk(
        detour,
        (test, mayGuess) -> lines.accept(line(test, mayGuess)),
        file -> lines.accept(file.listed()),
        path -> lines.accept(List.of(path, "skipped", "a link back to a folder above it")));
  }

  public boolean leavesOut(String path) {
    return filter.leavesOut(path);
  }

  /** See {@link Walk#requireOutputApart}. */
  public void requireOutputApart() {
    walk.requireOutputApart();
  }

  @Override
  public void close() {
    walk.close();
  }

  private void walk(
      Detour detour,
      BiConsumer<FoundTest, BooleanSupplier> tests,
      Consumer<Unchecked> skipped,
      Consumer<String> linkLoops) {
    AtomicBoolean foundAny = new AtomicBoolean();
    walk.run(
        new Walk.Visitor() {
          @Override
          public void testCase(FoundTest test) {
            foundAny.set(true);
            test.testset().ignoredPrograms().ifPresent(warning -> notes.advice("./", warning));
            BooleanSupplier mayGuess = mayGuess(test);
            if (!detour.takes(
                test,
                () ->
                    new TestReader(test, rules, Deadline.NONE, mayGuess)
                        .reasonToSetAside()
                        .isPresent())) {
              tests.accept(test, mayGuess);
            }
          }

          @Override
          public void skipped(Unchecked file) {
            skipped.accept(file);
            if (file.reason().equals(Walk.CLOSED)) {
              notes.closedArchive(file.path());
            }
          }

          @Override
          public void linkLoop(String path) {
            linkLoops.accept(path);
          }

          @Override
          public void advice(String folder, String text) {
            notes.advice(folder, text);
          }
        });
    if (!foundAny.get()) {

      throw new CommandException(
          ExitCode.NO_INPUT,
          "no test was found in "
              + given.stream().map(Path::toString).collect(Collectors.joining(", "))
              + (filter.narrows()
                  ? " that --include and --exclude let through"
                  : "; tests are named like 1.in or input1.txt")
              + notes.archives().map(text -> "; " + Printable.escape(text)).orElse("")
              + notes.advice().values().stream().findFirst().map(text -> "; " + text).orElse(""));
    }
  }

  /** Whether the test's problem may be guessed, if nothing names it. */
  private BooleanSupplier mayGuess(FoundTest test) {
    if (rules.namedOnly() || test.hints().namedBy() != ProblemBy.CONTENT) {
      return () -> false;
    }
    // The folder's evidence is gathered now, so that it counts against no test's timeout. A test
    // with a problem's number in its path seldom needs it.
    if (test.hints().numbered().isEmpty() && test.evidence().suffices()) {
      return () -> true;
    }
    return () -> test.evidence().suffices() || (hasOneTest() && Evidence.isGivenBy(test));
  }

  private synchronized boolean hasOneTest() {
    if (testsUpToTwo == 0) {
      walk.run(
          new Walk.Visitor() {
            @Override
            public void testCase(FoundTest test) {
              testsUpToTwo += test.isFile() && !test.hasFault(ErrorCode.ORPHAN_ANSWER) ? 1 : 0;
            }

            @Override
            public boolean isDone() {
              return testsUpToTwo > 1;
            }
          });
      // A run of stray answer files alone is not walked again for each of them.
      testsUpToTwo = testsUpToTwo == 0 ? 2 : testsUpToTwo;
    }
    return testsUpToTwo == 1;
  }

  private List<String> line(FoundTest test, BooleanSupplier mayGuess) {
    TestReader reader = new TestReader(test, rules, Deadline.NONE, mayGuess);
    Optional<String> setAside = reader.reasonToSetAside();
    if (setAside.isPresent()) {
      return List.of(test.path(), "set-aside", setAside.get());
    } else if (test.invalid() != null) {
      return List.of(test.path(), test.invalid().code().label(), test.invalid().reason());
    }
    FileResult file = identified(reader);
    FoundTest.AnswerFile answer = test.answer();
    return List.of(
        test.path(),
        file.problem(),
        answer == null ? "-" : answer.path(),
        answer == null ? "-" : answer.rule().label(),
        file.test().problemBy() == null ? "-" : file.test().problemBy().label());
  }

  /** Reads the file only where that is needed to tell its problem. */
  private static FileResult identified(TestReader reader) {
    try {
      if (reader.test().named().size() != 1) {
        reader.parse(reader.read());
      }
      return reader.result(List.of());
    } catch (InvalidInputException invalid) {
      return reader.invalid(invalid);
    } catch (OutOfMemoryError e) {
      return reader.invalid(InvalidInputException.tooLargeForHeap());
    }
  }
}
