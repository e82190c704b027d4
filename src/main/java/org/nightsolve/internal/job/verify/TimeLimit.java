package org.nightsolve.internal.job.verify;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.format.icpc.PackageSettings;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Judge;

/**
 * A package's CPU time for one test.
 *
 * @param slow what a submission that must be too slow should take at least
 */
record TimeLimit(Duration limit, Duration slow, Origin origin) {
  /** What the submissions that the limit is derived from get, before there is one. */
  static final TimeLimit PROVISIONAL =
      new TimeLimit(Duration.ofSeconds(30), Duration.ofSeconds(30), Origin.DERIVED);

  /** Where a limit comes from. */
  enum Origin {
    /** From outside the package: an option, or the fallback. */
    IMPOSED,
    PACKAGE,
    DERIVED
  }

  static TimeLimit of(Duration limit, PackageSettings.Timing timing, Origin origin) {
    return new TimeLimit(limit, times(limit, timing.slowMargin()), origin);
  }

  /** The least multiple of the resolution that leaves the slowest run its margin. */
  static Duration derive(Duration slowest, PackageSettings.Timing timing) {
    long step = timing.resolution().toNanos();
    long needed = times(slowest, timing.acceptedMargin()).toNanos();
    return timing.resolution().multipliedBy(Math.max(1, (needed - 1) / step + 1));
  }

  /** When a run is stopped: late enough to tell a near miss, and to show that it is slow. */
  Duration cutOff() {
    return equals(PROVISIONAL)
        ? limit
        : Collections.max(List.of(slow, times(limit, Judge.NEAR_MISS + 0.05)));
  }

  static Duration times(Duration time, double factor) {
    return Duration.ofNanos(Math.round(time.toNanos() * factor));
  }

  /** The time of a run that counts against the limit. */
  static Duration used(Judgement run) {
    Long nanos = run.cpuNanos() != null ? run.cpuNanos() : run.wallNanos();
    return Duration.ofNanos(nanos == null ? 0 : nanos);
  }

  /** What a run that was given longer gets under this limit. */
  static Judgement under(Duration limit, Judgement run) {
    if (run.verdict() == Verdict.JE || used(run).compareTo(limit) <= 0) {
      return run;
    }
    String message = "the program used more than " + Words.seconds(limit) + " of CPU time";
    return new Judgement(
        Verdict.TLE,
        run.cpuNanos(),
        run.wallNanos(),
        run.memoryKb(),
        null,
        message,
        "",
        message,
        "",
        null);
  }
}
