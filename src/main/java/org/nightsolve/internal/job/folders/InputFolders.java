package org.nightsolve.internal.job.folders;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.batch.Plan;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.format.folder.TestCase;
import org.nightsolve.internal.format.folder.Walk;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.store.JobInfo;
import org.nightsolve.internal.store.Vocabulary;

/**
 * Folders of tests of the four problems, as the user gave them. A job over them {@linkplain #plan
 * plans}, {@linkplain #record records}, {@linkplain #finish finishes} and closes through this.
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
  private final boolean archives;
  private final Walk walk;
  private final FolderNotes notes = new FolderNotes();

  /** {@code output} is the folder of the reports, which is passed over. */
  public InputFolders(
      List<Path> given, PathFilter filter, FileRules rules, Path output, Set<Walk.Option> options) {
    this.given = given;
    this.inputs = new Inputs(given);
    this.filter = filter;
    this.rules = rules;
    this.archives = options.contains(Walk.Option.ARCHIVES);
    this.walk =
        new Walk(inputs, filter, rules.problem(), output, options.toArray(Walk.Option[]::new));
  }

  public Inputs inputs() {
    return inputs;
  }

  /** For reading, parsing and solving one file. */
  public Duration timeout() {
    return rules.timeout();
  }

  /** Describes a job over these folders. Its own options are added to theirs, and win. */
  public JobInfo describe(
      String command, Map<String, @Nullable Object> jobOptions, Vocabulary vocabulary) {
    Map<String, @Nullable Object> options = new LinkedHashMap<>();
    options.put("problem", rules.problem() == null ? null : rules.problem().id());
    options.put("timeout", timeout());
    options.put("strict", rules.strict());
    options.put("include", filter.includeGlobs());
    options.put("exclude", filter.excludeGlobs());
    options.put("named-only", rules.namedOnly());
    options.put("archives", archives);
    options.putAll(jobOptions);
    return new JobInfo(
        command, inputs.realPaths(), inputs.root(), options, Catalog.ids(), vocabulary);
  }

  /** Plans the work for each test case. A file that is set aside goes to {@code ofFailure}. */
  public <T> void plan(Plan<T> plan, TestCaseTask.Work<T> work) {
    BiConsumer<String, Throwable> faults = plan::fault;
    walk(
        test -> plan.add(new TestCaseTask<>(test, work, rules, faults)),
        plan::skipped,
        path ->
            plan.log(
                "link loop: " + path + " leads back to a folder above it, and is not entered"));
  }

  /** Adds a file's rows to the results, and counts it for the summary's last lines. */
  public void record(FileResult file, JobOutput output) throws IOException {
    notes.count(file);
    output.add(file);
  }

  /** Tells of guesses, of archives that were not opened, and of inputs given amiss. */
  public void finish(JobOutput output) {
    notes.sentences().forEach(output::note);
  }

  /**
   * A test's line has its path, its problem, its answer file, the rule that paired them, and how
   * the problem was told. Any other line has a path, what becomes of it, and why.
   */
  public void dryRun(Consumer<List<String>> lines) {
    walk(
        test -> lines.accept(line(test)),
        (path, reason) -> lines.accept(List.of(path, "skipped", reason)),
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
      Consumer<TestCase> tests, BiConsumer<String, String> skipped, Consumer<String> linkLoops) {
    AtomicBoolean foundAny = new AtomicBoolean();
    walk.run(
        new Walk.Visitor() {
          @Override
          public void testCase(TestCase test) {
            foundAny.set(true);
            tests.accept(test);
          }

          @Override
          public void skipped(String path, String reason) {
            skipped.accept(path, reason);
          }

          @Override
          public void linkLoop(String path) {
            linkLoops.accept(path);
          }

          @Override
          public void closedArchive(String path) {
            Walk.Visitor.super.closedArchive(path);
            notes.closedArchive(path);
          }

          @Override
          public void advice(String text) {
            notes.advice(text);
          }
        });
    if (!foundAny.get()) {
      boolean filtered = !filter.includeGlobs().isEmpty() || !filter.excludeGlobs().isEmpty();
      throw new CommandException(
          ExitCode.NO_INPUT,
          "no instance was found in "
              + given.stream().map(Path::toString).collect(Collectors.joining(", "))
              + (filtered
                  ? " that --include and --exclude let through"
                  : "; instances are named like 1.in or input1.txt")
              + notes.archives().map(text -> "; " + Printable.escape(text)).orElse("")
              + notes.firstAdvice().map(text -> "; " + text).orElse(""));
    }
  }

  private List<String> line(TestCase test) {
    TestCaseReader reader = new TestCaseReader(test, rules, Deadline.NONE);
    Optional<String> setAside = reader.reasonToSetAside();
    if (setAside.isPresent()) {
      return List.of(test.path(), "set-aside", setAside.get());
    } else if (test.invalid() != null) {
      return List.of(test.path(), test.invalid().code().label(), test.invalid().reason());
    }
    FileResult file = identified(reader);
    TestCase.AnswerFile answer = test.answer();
    return List.of(
        test.path(),
        file.problem(),
        answer == null ? "-" : answer.path(),
        answer == null ? "-" : answer.rule().label(),
        file.problemBy() == null ? "-" : file.problemBy().label());
  }

  /** Reads the file only where that is needed to tell its problem. */
  private static FileResult identified(TestCaseReader reader) {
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
