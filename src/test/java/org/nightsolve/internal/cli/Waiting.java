package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Callable;

/** Waits for what another process does, and fails the test if it never happens. */
final class Waiting {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  private Waiting() {}

  static void until(String what, Callable<Boolean> condition) throws Exception {
    Instant end = Instant.now().plus(PATIENCE);
    while (!condition.call()) {
      assertThat(Instant.now()).as(what).isBefore(end);
      Thread.sleep(2);
    }
  }

  /** A process that nobody has reaped has no command any more, and counts as ended. */
  static void untilEnded(long pid) throws Exception {
    until(
        "process " + pid + " ends",
        () -> ProcessHandle.of(pid).flatMap(process -> process.info().command()).isEmpty());
  }
}
