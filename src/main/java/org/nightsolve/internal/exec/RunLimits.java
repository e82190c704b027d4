package org.nightsolve.internal.exec;

import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one run may use.
 *
 * @param cpu the time of all its threads and processes; null for no limit
 * @param wall a strict limit by the clock. Where it is null, a run that sleeps is stopped at {@link
 *     #wallOrDefault}, but one that waits for a core is not
 * @param memoryMib peak resident memory; null for no limit
 * @param outputBytes of standard output
 */
public record RunLimits(
    @Nullable Duration cpu,
    @Nullable Duration wall,
    @Nullable Integer memoryMib,
    long outputBytes) {

  private static final Duration MAX_TIME = Duration.ofDays(365);

  public static final long MIB = 1 << 20;

  /** The ICPC format's default. */
  public static final long DEFAULT_OUTPUT_BYTES = 8 * MIB;

  /** For checkers, validators and generators; also the ICPC format's defaults. */
  public static final RunLimits HELPER = of(Duration.ofSeconds(60), 2048);

  /** A run that waits for a core is stopped at this multiple of its wall time, as in run.h. */
  public static final int PATIENCE = 10;

  private static final long MIN_FILE_BYTES = 64 * MIB;
  private static final Duration WALL_ALLOWANCE = Duration.ofSeconds(2);

  public RunLimits {
    if (cpu == null && wall == null) {
      throw new IllegalArgumentException("a run needs a limit on its CPU time or its wall time");
    }
    cpu = cpu != null && cpu.compareTo(MAX_TIME) > 0 ? MAX_TIME : cpu;
  }

  public static RunLimits of(Duration cpu, @Nullable Integer memoryMib) {
    return new RunLimits(cpu, null, memoryMib, DEFAULT_OUTPUT_BYTES);
  }

  public RunLimits withCpu(Duration time) {
    return new RunLimits(time, wall, memoryMib, outputBytes);
  }

  public RunLimits withWall(Duration time) {
    return new RunLimits(cpu, time, memoryMib, outputBytes);
  }

  public RunLimits withOutput(long bytes) {
    return new RunLimits(cpu, wall, memoryMib, bytes);
  }

  public Duration wallOrDefault() {
    return wall != null ? wall : Objects.requireNonNull(cpu).multipliedBy(2).plus(WALL_ALLOWANCE);
  }

  /** How much a run may write to files. */
  long fileBytes() {
    return Math.max(MIN_FILE_BYTES, outputBytes);
  }
}
