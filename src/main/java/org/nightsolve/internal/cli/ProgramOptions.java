package org.nightsolve.internal.cli;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.exec.Python;
import org.nightsolve.internal.format.program.ProgramFiles;
import org.nightsolve.internal.problem.Check;
import org.nightsolve.internal.problem.Resolver;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Tolerance;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * The options of every command that runs programs, and how they and a command's checker options
 * become settings.
 */
final class ProgramOptions {

  @Spec(Spec.Target.MIXEE)
  @Nullable CommandSpec spec;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description =
          "CPU time for one test. Default: the problem's; else 10 for run, 2 for grade, and none"
              + " for judge and hunt.")
  @Nullable Duration time;

  @Option(
      names = "--memory-limit",
      paramLabel = "MIB",
      description =
          "Peak resident memory. Default: the problem's; else 1024, but none for judge and hunt.")
  @Nullable Integer memoryMib;

  @Option(
      names = "--python",
      paramLabel = "pypy|cpython",
      description =
          "The interpreter. Default: the problem's; else PyPy for a package if it is installed, and"
              + " otherwise CPython.")
  @Nullable Python python;

  @Option(
      names = "--isolate",
      paramLabel = "auto|on|off",
      description =
          "Build and run sources in a sandbox. Default: on, but auto for judge, and for hunt"
              + " without --tests.")
  @Nullable Isolation isolation;

  /**
   * Sorts the command's options by where they were set. {@code others} are those of its options
   * that mean something else here.
   */
  Resolver resolver(Settings defaults, Languages languages, String... others) {
    Settings given = settings(true, languages, List.of(others), true);
    boolean choseCheck =
        Stream.of("--compare", "--checker", "--testlib-checker").anyMatch(this::isGiven);
    if (!given.get(Settings.TOLERANCE).equals(Tolerance.NONE)
        && choseCheck
        && given.get(Settings.CHECK) != Check.Compare.TOKENS
        && given.get(Settings.CHECK) != Check.Compare.VALUES) {
      throw new CommandException(
          ExitCode.USAGE,
          "--tolerance is for --compare tokens or values, and would have no effect here");
    }
    return new Resolver(given, settings(false, languages, List.of(others), !choseCheck), defaults);
  }

  /** Has the run store a command's default limits where no option gave any. */
  void storeDefaults(Settings defaults) {
    time = Objects.requireNonNullElse(time, defaults.get(Settings.TIME_LIMIT));
    memoryMib = Objects.requireNonNullElse(memoryMib, defaults.get(Settings.MEMORY_LIMIT));
  }

  /** Whether the command line has an option, and not only the configuration file. */
  boolean isGiven(String name) {
    return Objects.requireNonNull(spec).commandLine().getParseResult().hasMatchedOption(name);
  }

  private Settings settings(
      boolean given, Languages languages, List<String> others, boolean withCheck) {
    Map<String, Object> values = new HashMap<>();
    for (OptionSpec option : Objects.requireNonNull(spec).options()) {
      String name = option.longestName();
      if (isGiven(name) == given && !others.contains(name) && option.getValue() != null) {
        values.put(name, option.getValue());
      }
    }
    BigDecimal tolerance = (BigDecimal) values.get("--tolerance");
    return Settings.NONE
        .with(Settings.TIME_LIMIT, (Duration) values.get("--time-limit"))
        .with(Settings.TIMEOUT, (Duration) values.get("--timeout"))
        .with(Settings.MEMORY_LIMIT, (Integer) values.get("--memory-limit"))
        .with(Settings.PYTHON, (Python) values.get("--python"))
        .with(Settings.TOLERANCE, tolerance == null ? null : Tolerance.of(tolerance))
        .with(Settings.CHECK, withCheck ? check(values, languages) : null);
  }

  private static @Nullable Check check(Map<String, Object> values, Languages languages) {
    if (Stream.of("--checker", "--testlib-checker", "--compare").filter(values::containsKey).count()
        > 1) {
      throw new CommandException(
          ExitCode.USAGE, "give only one of --checker, --testlib-checker and --compare");
    }
    if (values.get("--checker") instanceof Path file) {
      return new Check.Programs(ProgramFiles.given(file, languages), Check.Convention.ICPC);
    } else if (values.get("--testlib-checker") instanceof Path file) {
      return new Check.Programs(ProgramFiles.given(file, languages), Check.Convention.TESTLIB);
    }
    return (Check) values.get("--compare");
  }
}
