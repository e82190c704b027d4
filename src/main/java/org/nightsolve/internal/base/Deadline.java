package org.nightsolve.internal.base;

import java.time.Duration;

/** A moment past which work must stop. Pool tasks cannot be interrupted, so long loops poll it. */
public final class Deadline {
  /** Never expires. */
  public static final Deadline NONE = new Deadline(Long.MAX_VALUE);

  private static final int STEPS_BETWEEN_CHECKS = 1 << 12;

  private final long start = System.nanoTime();
  private final long allowedNanos;

  private Deadline(long allowedNanos) {
    this.allowedNanos = allowedNanos;
  }

  public static Deadline after(Duration allowed) {
    return new Deadline(allowed.toNanos());
  }

  /** Throws {@link Expired} once the time is up. */
  public void check() {
    if (hasPassed()) {
      throw new Expired();
    }
  }

  public boolean hasPassed() {
    return System.nanoTime() - start > allowedNanos;
  }

  /** As {@link #check()}, for a hot loop's counter: reads the clock only now and then. */
  public void checkAt(int step) {
    if ((step & (STEPS_BETWEEN_CHECKS - 1)) == STEPS_BETWEEN_CHECKS - 1) {
      check();
    }
  }

  /** Unwinds work whose time is up. */
  public static final class Expired extends RuntimeException {
    private Expired() {
      super("out of time", null, false, false);
    }
  }
}
