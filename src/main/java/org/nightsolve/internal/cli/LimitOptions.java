package org.nightsolve.internal.cli;

import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.exec.Isolation;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The options of every command that runs programs. Each command has its own defaults. */
final class LimitOptions {

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      converter = Values.Seconds.class,
      description =
          "CPU time for one test. Default: 2 for grade, the package's for verify, else none.")
  @Nullable Duration time;

  @Option(
      names = "--memory-limit",
      paramLabel = "MIB",
      converter = Values.Positive.class,
      description =
          "Peak resident memory. Default: 1024 for grade, the package's for verify, else none.")
  @Nullable Integer memoryMib;

  @Option(
      names = "--isolate",
      paramLabel = "auto|on|off",
      converter = IsolationChoice.class,
      description =
          "Build and run sources in a sandbox. Default: on for grade and verify, else auto.")
  @Nullable Isolation isolation;

  Isolation isolation(Isolation byDefault) {
    return Objects.requireNonNullElse(isolation, byDefault);
  }

  static final class IsolationChoice implements ITypeConverter<Isolation> {
    @Override
    public Isolation convert(String text) {
      return Values.choice(Isolation.values(), text, "");
    }
  }
}
