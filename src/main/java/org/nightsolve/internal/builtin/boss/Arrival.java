package org.nightsolve.internal.builtin.boss;

import java.util.ArrayList;
import java.util.List;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.boss.BossInstance.Player;

/**
 * A player's arrival, and the damage that a boss who cannot die has taken by then. With exactly
 * that many hit points the player is too late, and with one more just in time.
 */
record Arrival(char id, long damageBefore) {
  /** The arrivals of the players who can reach the boss, nearest first. */
  static List<Arrival> allOf(BossInstance instance) {
    List<Arrival> arrivals = new ArrayList<>();
    Flood flood = new Flood(instance, Deadline.NONE);
    long damage = 0;
    long totalDps = 0;
    for (int last = 0; flood.reachNextPlayers(Fight.NEVER); last = flood.distance()) {
      damage += totalDps * (flood.distance() - last);
      for (Player player : flood.arrivals()) {
        arrivals.add(new Arrival(player.id(), damage));
        totalDps += player.dps();
      }
    }
    return arrivals;
  }
}
