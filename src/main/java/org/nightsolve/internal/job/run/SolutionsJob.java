package org.nightsolve.internal.job.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.batch.Plan;
import org.nightsolve.internal.batch.Task;
import org.nightsolve.internal.exec.Unbuilt;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.format.folder.FoundTest;
import org.nightsolve.internal.format.folder.OwnSolutions;
import org.nightsolve.internal.job.Bench;
import org.nightsolve.internal.job.folders.TestFolderJob;
import org.nightsolve.internal.job.folders.TestTask;
import org.nightsolve.internal.problem.Resolver;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.ProblemBy;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.row.Unchecked;
import org.nightsolve.internal.store.JobInfo;
import org.nightsolve.internal.store.Vocabulary;

/**
 * As {@link RunJob}, and each test of another problem is checked by that problem's own solutions.
 */
public final class SolutionsJob extends TestFolderJob<SolutionsJob.Slot> {
  static final String OTHER = "other";

  /** A problem with more tests gets several tasks, so that their results fit in the heap. */
  private static final int MAX_TESTS_PER_TASK = 500;

  private static final Vocabulary VOCABULARY =
      new Vocabulary(
          "file",
          "case",
          "the solution's",
          "the answer file's",
          Map.of(
              Status.MISMATCH,
              "Mend the answer file or the solution that the message names; verdicts.csv has each"
                  + " run. For the four problems, 'nightsolve explain FILE' shows how nightsolve"
                  + " got its answer.",
              Status.INVALID,
              "Mend or remove the file.",
              Status.TIMEOUT,
              "Make the solution faster, or raise time-limit in a testset.toml.",
              Status.ERROR,
              "Mend the test or the solution, or name the right solutions with the solution key of"
                  + " a testset.toml."));

  final RunJob builtin;
  final Bench bench;
  final Resolver resolver;

  /** The problems of the folders around the path that is being planned. */
  private final Map<Entry, OwnProblem> open = new HashMap<>();

  private final Set<String> missingCompilers = new ConcurrentSkipListSet<>();

  private long notCompared;
  private long withOtherFailures;

  /**
   * Where a test's result is put. One task fills the slots of a problem's tests, and is recorded
   * before the others.
   */
  public static final class Slot {
    private final @Nullable FoundTest test;
    final List<TestRun> lines = new ArrayList<>(0);
    private @Nullable FileResult file;

    private Slot(@Nullable FoundTest test, @Nullable FileResult file) {
      this.test = test;
      this.file = file;
    }

    FoundTest test() {
      return Objects.requireNonNull(test);
    }

    FileResult file() {
      return Objects.requireNonNull(file);
    }

    Slot fill(SolutionCheck.Checked checked) {
      file = checked.file();
      lines.addAll(checked.lines());
      return this;
    }
  }

  public SolutionsJob(RunJob builtin, Bench bench, Resolver resolver) {
    super(builtin.folders());
    this.builtin = builtin;
    this.bench = bench;
    this.resolver = resolver;
    folders.readPrograms(bench.languages());
    folders.inputs().realPaths().forEach(path -> bench.hide(Path.of(path)));
  }

  @Override
  public JobInfo info() {
    return folders.describe("run", VOCABULARY);
  }

  @Override
  public List<Table<?>> tables() {
    return List.of(Tables.VERDICTS);
  }

  @Override
  public void plan(Plan<Slot> plan) {
    bench.warningsTo(plan::warn);
    Gathering gathering = new Gathering(plan);
    folders.plan(
        gathering,
        new TestTask.Work<>(
            reader -> new Slot(null, builtin.check(reader, plan)),
            file -> new Slot(null, file),
            Slot::file,
            true),
        (test, wouldBeSetAside) ->
            route(
                test,
                wouldBeSetAside,
                gathering::add,
                reason -> gathering.add(Task.done(new Slot(null, test.setAside(reason))))));
    gathering.flush();
  }

  /**
   * Hands a test to its own problem, or sets it aside with a reason. False leaves it to the four
   * problems.
   */
  private boolean route(
      FoundTest test,
      BooleanSupplier wouldBeSetAside,
      BiConsumer<FoundTest, OwnProblem> own,
      Consumer<String> aside) {
    Entry folder = test.entry() == null ? null : OwnSolutions.problemFolder(test.entry());
    List<Source> named = test.testset().settings().get(Settings.SOLUTIONS);
    if (folder == null
        || (named.isEmpty()
            && test.hints().namedBy() != ProblemBy.PATH
            && !wouldBeSetAside.getAsBoolean())) {
      return false;
    }
    OwnProblem problem = named.isEmpty() ? problemIn(folder) : OwnProblem.named(folder, named);
    OwnSolutions solutions = problem.solutions();
    if ((solutions.programs().isEmpty() && solutions.whyNone() == null)
        || (named.isEmpty()
            && test.hints().namedBy() == ProblemBy.PATH
            && test.evidence().bearsOutItsName())) {
      return false;
    }
    if (test.hasFault(ErrorCode.ORPHAN_ANSWER)) {
      aside.accept("an answer file that no test goes with");
    } else if (test.testset().brokenFile() != null) {
      aside.accept(
          test.testset().brokenFile() + " is at fault, and may name its checker or its limits");
    } else if (solutions.whyNone() != null) {
      aside.accept(solutions.whyNone());
    } else {
      own.accept(test, problem);
    }
    return true;
  }

  /** Sources are expected beside the tests, so they are not reported as skipped. */
  private boolean isSource(String path) {
    return bench.languages().isSource(PathParts.name(path));
  }

  private OwnProblem problemIn(Entry folder) {
    open.keySet()
        .removeIf(
            other ->
                !other.path().isEmpty() && !(folder.path() + "/").startsWith(other.path() + "/"));
    return open.computeIfAbsent(
        folder, unused -> OwnProblem.in(folder, resolver, bench.languages()));
  }

  void lacksCompiler(Source solution, Unbuilt why) {
    missingCompilers.add(
        why.code() == ErrorCode.NO_PROGRAM
            ? "languages.toml has no language for ."
                + StringUtils.substringAfterLast(solution.name(), ".")
            : why.message());
  }

  @Override
  public void record(Slot slot, JobOutput output) throws IOException {
    FileResult file = folders.review(slot.file(), output);
    output.add(file);
    for (TestRun line : slot.lines) {
      output.write(Tables.VERDICTS, line);
    }
    notCompared +=
        file.test().bySolutions() != null && file.first().status() == Status.SOLVED ? 1 : 0;
    withOtherFailures += file.warnings().contains(SolutionCheck.OTHER_FAILS) ? 1 : 0;
  }

  @Override
  public void finish(JobOutput output) {
    if (!missingCompilers.isEmpty()) {
      output.hint(
          "compilers", "some solutions are not run: " + String.join("; ", missingCompilers));
    }
    if (notCompared > 0) {
      output.note(
          "Not compared, for want of an answer file: "
              + Words.count(notCompared, "test")
              + ". Their solutions ran, and agree.");
    }
    if (withOtherFailures > 0) {
      output.note(
          "On "
              + Words.count(withOtherFailures, "test")
              + " one solution is right and another fails; verdicts.csv says which.");
    }
    bench.finish(output);
    builtin.finish(
        output, " If they are another problem's, name its solutions with the solution key.");
  }

  @Override
  public void published() {
    bench.published();
  }

  @Override
  public void dryRun(Consumer<List<String>> lines) {
    folders.dryRun(
        cells -> {
          if (!isSource(cells.get(0)) || !cells.get(1).equals("skipped")) {
            lines.accept(cells);
          }
        },
        (test, wouldBeSetAside) ->
            route(
                test,
                wouldBeSetAside,
                (found, problem) ->
                    lines.accept(
                        List.of(
                            test.path(),
                            OTHER,
                            test.answer() == null ? "-" : test.answer().path(),
                            test.answer() == null ? "-" : test.answer().rule().label(),
                            ProblemBy.SOLUTION.label(),
                            problem.solutions().programs().stream()
                                .map(Source::path)
                                .collect(Collectors.joining(", ")))),
                reason -> lines.accept(List.of(test.path(), "set-aside", reason))));
  }

  /** Holds back what is planned after a problem's first test, until its task knows all of them. */
  private final class Gathering implements Plan<Slot> {
    private final Plan<Slot> plan;
    private final List<Runnable> held = new ArrayList<>();
    private @Nullable ProblemTask task;

    Gathering(Plan<Slot> plan) {
      this.plan = plan;
    }

    void add(FoundTest test, OwnProblem problem) {
      Slot slot = new Slot(test, null);
      ProblemTask gathered = task;
      if (gathered != null
          && gathered.problem.equals(problem)
          && held.size() < MAX_TESTS_PER_TASK) {
        held.add(() -> plan.add(Task.done(slot)));
      } else {
        flush();
        gathered = new ProblemTask(problem, SolutionsJob.this, plan);
        task = gathered;
      }
      gathered.slots.add(slot);
    }

    void flush() {
      if (task != null) {
        plan.add(task);
        task = null;
      }
      held.forEach(Runnable::run);
      held.clear();
    }

    private void hold(Runnable step) {
      held.add(step);
      if (task == null || held.size() > MAX_TESTS_PER_TASK) {
        flush();
      }
    }

    @Override
    public void add(Task<Slot> other) {
      hold(() -> plan.add(other));
    }

    @Override
    public void skipped(Unchecked file) {
      if (!isSource(file.path())) {
        hold(() -> plan.skipped(file));
      }
    }

    @Override
    public void warn(String message) {
      plan.warn(message);
    }

    @Override
    public void log(String message) {
      plan.log(message);
    }

    @Override
    public void fault(String path, Throwable fault) {
      plan.fault(path, fault);
    }
  }
}
