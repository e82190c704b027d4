package org.nightsolve.internal.builtin.boss;

/** The boss's hit points as players join, by arithmetic from one arrival to the next. */
final class Fight {
  /** The time of death while nobody has arrived. */
  static final long NEVER = Long.MAX_VALUE;

  private long hpLeft;
  private long lastArrival;
  private long totalDps;
  private int looters;

  Fight(long hp) {
    this.hpLeft = hp;
  }

  /** Adds a player who arrives before {@link #diesAt}, and no earlier than the last one. */
  void join(long time, int dps) {
    hpLeft -= totalDps * (time - lastArrival);
    lastArrival = time;
    totalDps += dps;
    looters++;
  }

  /** The first whole second by which those who have joined have dealt all the hit points. */
  long diesAt() {
    return totalDps == 0 ? NEVER : lastArrival + (hpLeft + totalDps - 1) / totalDps;
  }

  int looters() {
    return looters;
  }
}
