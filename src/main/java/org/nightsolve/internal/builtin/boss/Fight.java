package org.nightsolve.internal.builtin.boss;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import org.nightsolve.internal.builtin.boss.BossInstance.Player;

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

  /** The whole fight, where each player comes from this far or is {@link Routes#WALLED_OFF}. */
  static Fight of(BossInstance instance, ToIntFunction<Player> distance) {
    Fight fight = new Fight(instance.hp());
    for (Player player : byArrival(instance, distance)) {
      if (distance.applyAsInt(player) < fight.diesAt()) {
        fight.join(distance.applyAsInt(player), player.dps());
      }
    }
    return fight;
  }

  /** The players who are not walled off, nearest first. */
  static List<Player> byArrival(BossInstance instance, ToIntFunction<Player> distance) {
    return instance.players().stream()
        .filter(player -> distance.applyAsInt(player) != Routes.WALLED_OFF)
        .sorted(Comparator.comparingInt(distance))
        .toList();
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
