package org.nightsolve.internal.exec;

import java.time.Duration;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/**
 * What one run may use.
 *
 * @param cpu the time of all its threads and processes at which it is stopped; null for no limit
 * @param wall a strict limit by the clock; null to go by {@code patientWall}
 * @param memoryMib peak resident memory; null for no limit
 * @param outputBytes of standard output, or of the output file
 * @param patientWall past this a run is stopped once it sleeps, but not while it computes or waits
 *     for a core
 */
public record RunLimits(
    @Nullable Duration cpu,
    @Nullable Duration wall,
    @Nullable Integer memoryMib,
    long outputBytes,
    Duration patientWall,
    Writing writing) {

  /** What a run may write beside its standard output. */
  public enum Writing {
    FREE,
    /** Standard error and files count as output. */
    COUNTED,
    /**
     * As that, and an isolated program that is given no files runs in its own folder, which it can
     * only read.
     */
    NO_FILES
  }

  private static final Duration MAX_TIME = Duration.ofDays(365);
  private static final Duration WALL_ALLOWANCE = Duration.ofSeconds(2);

  public static final long MIB = 1 << 20;

  /** The ICPC format's default. */
  public static final long DEFAULT_OUTPUT_BYTES = 8 * MIB;

  /** For checkers, validators and generators; also the ICPC format's defaults. */
  public static final RunLimits HELPER = of(Duration.ofSeconds(60), 2048);

  /** A run that waits for a core is stopped at this multiple of its wall time. */
  public static final int PATIENCE = 10;

  private static final long MIN_FILE_BYTES = 64 * MIB;

  public RunLimits {
    if (cpu == null && wall == null) {
      throw new IllegalArgumentException("a run needs a limit on its CPU time or its wall time");
    }
    cpu = cpu != null && cpu.compareTo(MAX_TIME) > 0 ? MAX_TIME : cpu;
  }

  /** With a patient wall limit of 2.4 times the CPU time, plus 2 s. */
  public RunLimits(
      @Nullable Duration cpu,
      @Nullable Duration wall,
      @Nullable Integer memoryMib,
      long outputBytes) {
    this(cpu, wall, memoryMib, outputBytes, patientWall(cpu), Writing.FREE);
  }

  private static Duration patientWall(@Nullable Duration cpu) {
    Duration time = cpu == null || cpu.compareTo(MAX_TIME) > 0 ? MAX_TIME : cpu;
    return WALL_ALLOWANCE.plusNanos(time.toNanos() * 12 / 5);
  }

  public static RunLimits of(Duration cpu, @Nullable Integer memoryMib) {
    return new RunLimits(cpu, null, memoryMib, DEFAULT_OUTPUT_BYTES);
  }

  /** Changes the CPU limit and keeps the wall limit, so that a slow run can be measured. */
  public RunLimits stoppedAt(Duration time) {
    return new RunLimits(time, wall, memoryMib, outputBytes, patientWall, writing);
  }

  /** Another CPU limit, and the patient wall limit that goes with it. */
  public RunLimits withCpu(Duration time) {
    return new RunLimits(time, wall, memoryMib, outputBytes).with(writing);
  }

  public RunLimits with(Writing rule) {
    return new RunLimits(cpu, wall, memoryMib, outputBytes, patientWall, rule);
  }

  public RunLimits withWall(Duration time) {
    return new RunLimits(cpu, time, memoryMib, outputBytes, patientWall, writing);
  }

  public RunLimits withOutput(long bytes) {
    return new RunLimits(cpu, wall, memoryMib, bytes, patientWall, writing);
  }

  RunLimits withMemory(int mib) {
    return new RunLimits(cpu, wall, mib, outputBytes, patientWall, writing);
  }

  /** Whether it allows as much CPU time and memory. */
  boolean isAtLeast(RunLimits other) {
    return ObjectUtils.compare(cpu, other.cpu, true) >= 0
        && ObjectUtils.compare(memoryMib, other.memoryMib, true) >= 0;
  }

  /** The wall limit in force. */
  public Duration wallOrDefault() {
    return wall != null ? wall : patientWall;
  }

  /** When a run is stopped even if it still waits for a core. */
  Duration longest() {
    Duration patient = ObjectUtils.max(patientWall, patientWall(cpu));
    return wall != null ? wall : Duration.ofNanos(patient.toNanos() * PATIENCE);
  }

  /** How much a run may write to files. */
  long fileBytes() {
    return Math.max(MIN_FILE_BYTES, outputBytes);
  }
}
