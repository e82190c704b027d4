package org.nightsolve.internal.cli;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.batch.Job;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.format.site.CourseSite;
import org.nightsolve.internal.job.Bench;
import org.nightsolve.internal.job.grade.Assignment;
import org.nightsolve.internal.job.grade.GradeJob;
import org.nightsolve.internal.job.grade.GradeOptions;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.report.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nightsolve grade}. */
@Command(
    name = "grade",
    description =
        "Build and run submissions on the tests of any problem, and write a gradebook and"
            + " feedback.")
final class GradeCommand extends BatchCommand {
  private static final Settings DEFAULTS =
      Settings.NONE
          .with(Settings.TIME_LIMIT, Duration.ofSeconds(2))
          .with(Settings.MEMORY_LIMIT, 1024);

  @Parameters(
      paramLabel = "SUBMISSION",
      description =
          "A Moodle, Canvas or Blackboard export; a folder or archive in which each file, subfolder"
              + " and archive is one submission; or a source file.")
  List<Path> submissions = new ArrayList<>();

  @Option(
      names = "--tests",
      paramLabel = "DIR",
      description = "The problem: a folder or archive of tests, or an ICPC package.")
  @Nullable Path tests;

  @Option(
      names = "--problems",
      paramLabel = "DIR",
      description =
          "In place of --tests: each folder or package in DIR is a problem, and a student's file or"
              + " folder of its name is the solution.")
  @Nullable Path problems;

  @Option(
      names = "--starter",
      paramLabel = "DIR",
      description = "The code that was handed out, so that it is not taken for a student's own.")
  @Nullable Path starter;

  @Option(
      names = "--single",
      description = "Each argument is one submission, even a folder or an archive.")
  boolean single;

  @Option(
      names = "--site",
      paramLabel = "moodle|canvas|blackboard|none",
      description = "The course site that made the export (default: by its names).")
  @Nullable CourseSite site;

  @Option(
      names = "--name-encoding",
      paramLabel = "CHARSET",
      description =
          "Of the names in archives that are not UTF-8, such as Shift_JIS or CP437 (default:"
              + " CP949).")
  @Nullable Charset nameEncoding;

  @Mixin ReuseOptions reuse = new ReuseOptions();

  @Mixin CheckerOptions checking = new CheckerOptions();

  @Mixin(name = "Running programs")
  ProgramOptions programs = new ProgramOptions();

  @Override
  Job<?> job(Terminal terminal) {
    // The command line's choice between the two wins over the configuration file's.
    tests = programs.isGiven("--problems") && !programs.isGiven("--tests") ? null : tests;
    problems = programs.isGiven("--tests") && !programs.isGiven("--problems") ? null : problems;
    if (submissions.isEmpty() || (tests == null) == (problems == null)) {
      throw new CommandException(
          ExitCode.USAGE,
          "expected submissions, and either their tests or their problems, as in: grade class.zip"
              + " --tests DIR");
    } else if (single) {
      refuse("--site", "is for a class, and --single has none");
    }
    Bench bench = bench(programs, Isolation.ON, reuse.incremental, terminal);
    Assignment assignment =
        new Assignment(
            new GradeOptions(
                submissions,
                Objects.requireNonNull(tests != null ? tests : problems),
                problems != null,
                checking.files(),
                starter,
                output(),
                selection.filter(),
                single,
                site,
                nameEncoding == null ? Archives.USUAL_NAMES : nameEncoding.name()),
            programs.resolver(DEFAULTS, bench.languages()),
            bench.languages());
    programs.storeDefaults(DEFAULTS);
    return new GradeJob(assignment, bench, selection.dryRun);
  }

  @Override
  String outputSubfolder() {
    return "graded";
  }

  @Override
  String laterKeys() {
    return "tests time-limit memory-limit isolate compare checker testlib-checker incremental"
        + " python problems starter single site name-encoding";
  }

  @Override
  Set<String> keysNotInherited() {
    return Set.of("input", "include", "exclude", "tolerance");
  }
}
