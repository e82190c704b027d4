package org.nightsolve.internal.base;

/** How much of the heap instances may take. */
public final class Heap {
  private static final long MAXIMUM = Runtime.getRuntime().maxMemory();

  /** Left to the listing, the report writers and the log. */
  private static final long RESERVED = Math.min(24L << 20, MAXIMUM / 3);

  private Heap() {}

  /** The most that one file may need, when it runs alone. */
  public static long forOneFile() {
    return MAXIMUM - RESERVED;
  }

  /** What files that run side by side may need in all; the rest is the collector's elbow room. */
  public static long forAllFiles() {
    return forOneFile() / 2;
  }

  /** Says that the heap is too small, and how to give it more. */
  public static String advice() {
    long megabytes = MAXIMUM >> 20;
    return "does not fit in the Java heap of "
        + megabytes
        + " MB; give it more, as in NIGHTSOLVE_JAVA_OPTS=-Xmx"
        + (megabytes / 512 + 2)
        + "g";
  }
}
