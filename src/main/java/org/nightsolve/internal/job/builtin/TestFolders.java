package org.nightsolve.internal.job.builtin;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.batch.Plan;
import org.nightsolve.internal.catalog.Catalog;
import org.nightsolve.internal.error.CommandException;
import org.nightsolve.internal.error.ExitCode;
import org.nightsolve.internal.io.Folders;
import org.nightsolve.internal.limit.Deadline;
import org.nightsolve.internal.model.FileResult;
import org.nightsolve.internal.model.JobInfo;
import org.nightsolve.internal.model.Vocabulary;
import org.nightsolve.internal.parse.InvalidInputException;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.testset.FileNames;
import org.nightsolve.internal.testset.Inputs;
import org.nightsolve.internal.testset.PathFilter;
import org.nightsolve.internal.testset.TestCase;
import org.nightsolve.internal.testset.Walk;
import org.nightsolve.internal.text.Printable;

/**
 * Folders of tests of the four problems, as the user gave them, and the rules for each file.
 *
 * @param problem what every file is, if the user said so
 * @param timeout for reading, parsing and solving one file
 * @param output the folder of the reports, which is passed over
 */
public record TestFolders(
    List<Path> given,
    Inputs inputs,
    List<String> include,
    List<String> exclude,
    PathFilter filter,
    @Nullable Problem problem,
    boolean strict,
    Duration timeout,
    Path output) {

  /** What nightsolve's solvers get for a file, unless the user says otherwise. */
  public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(60);

  /** What to do about a file that the reader refuses. */
  public static final String ADVICE_IF_INVALID =
      "Mend the file where its message points; 'nightsolve solve FILE' shows the place.";

  /** Describes a job over these folders. Its own options are added to theirs, and win. */
  public JobInfo describe(
      String command, Map<String, @Nullable Object> jobOptions, Vocabulary vocabulary) {
    Map<String, @Nullable Object> options = new LinkedHashMap<>();
    options.put("problem", problem == null ? null : problem.id());
    options.put("timeout", BigDecimal.valueOf(timeout.toNanos(), 9).stripTrailingZeros());
    options.put("strict", strict);
    options.put("include", include);
    options.put("exclude", exclude);
    options.putAll(jobOptions);
    return new JobInfo(
        command, inputs.realPaths(), inputs.root(), options, Catalog.ids(), vocabulary);
  }

  /** Plans the work for each test case. */
  public <T> void plan(Plan<T> plan, TestCaseTask.Work<T> work) {
    walk(
        test -> plan.add(new TestCaseTask<>(test, work, strict, timeout, plan::fault)),
        plan::skipped,
        path ->
            plan.log(
                "link loop: " + path + " leads back to a folder above it, and is not entered"));
  }

  /** Each line is a path, then its problem or why it has none, then its answer file or a reason. */
  public void dryRun(Consumer<List<String>> lines) {
    walk(
        test ->
            lines.accept(
                test.invalid() == null
                    ? List.of(
                        test.path(),
                        problemOf(test),
                        test.answer() == null ? "-" : test.answer().path())
                    : List.of(test.path(), test.invalid().code().label(), test.invalid().reason())),
        (path, reason) -> lines.accept(List.of(path, "skipped", reason)),
        path -> lines.accept(List.of(path, "skipped", "a link back to a folder above it")));
  }

  public boolean leavesOut(String path) {
    return filter.excludes(path) || !filter.includes(path);
  }

  /**
   * Refuses an output folder that is someone's test set, where most likely {@code -o} was a slip.
   */
  public void requireOutputApart() {
    try {
      if (!Files.isDirectory(output)) {
        return;
      } else if (inputs.realPaths().contains(output.toRealPath().toString())) {
        throw new CommandException(
            ExitCode.USAGE,
            "the output folder " + output + " is also an input; choose another with -o");
      }
      for (Path file : Folders.list(output)) {
        FileNames.Role role = FileNames.roleOf(file.getFileName().toString());
        if ((role == FileNames.Role.INSTANCE || role == FileNames.Role.ANSWER)
            && Files.isRegularFile(file)) {
          throw new CommandException(
              ExitCode.USAGE,
              "the output folder "
                  + output
                  + " holds instance or answer files, such as "
                  + file.getFileName()
                  + "; choose another with -o");
        }
      }
    } catch (IOException e) {
      throw new CommandException(
          ExitCode.CANNOT_WRITE,
          "cannot write the reports to " + output + ": " + Printable.reason(e));
    }
  }

  private void walk(
      Consumer<TestCase> tests, BiConsumer<String, String> skipped, Consumer<String> linkLoops) {
    AtomicBoolean foundAny = new AtomicBoolean();
    new Walk(inputs, filter, problem, output)
        .run(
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
            });
    if (!foundAny.get()) {
      throw new CommandException(
          ExitCode.NO_INPUT,
          "no instance was found in "
              + given.stream().map(Path::toString).collect(Collectors.joining(", "))
              + (include.isEmpty() && exclude.isEmpty()
                  ? "; instances are named like 1.in or input1.txt"
                  : " that --include and --exclude let through"));
    }
  }

  private static String problemOf(TestCase test) {
    if (test.named().size() == 1) {
      return test.named().get(0).id();
    }
    TestCaseReader reader = new TestCaseReader(test, false, Deadline.NONE);
    try {
      return reader.parse(reader.read()).problem().id();
    } catch (InvalidInputException invalid) {
      return reader.invalid(invalid).problem();
    } catch (OutOfMemoryError e) {
      return FileResult.UNKNOWN_PROBLEM;
    }
  }
}
