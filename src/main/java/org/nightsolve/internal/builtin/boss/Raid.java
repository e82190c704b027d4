package org.nightsolve.internal.builtin.boss;

import static org.nightsolve.internal.base.Words.count;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.nightsolve.internal.builtin.boss.BossInstance.Player;

/**
 * How the {@link Fight} goes for every player, also for those who take no part in it.
 *
 * @param byArrival the players, nearest first, and last those who are walled off
 * @param diesAt the second of the boss's death, or {@link Fight#NEVER}
 */
record Raid(
    BossInstance instance, Routes routes, List<Player> byArrival, long diesAt, int looters) {
  static Raid of(BossInstance instance) {
    Routes routes = Routes.of(instance);
    List<Player> byArrival = new ArrayList<>(instance.players());
    byArrival.sort(
        Comparator.comparing((Player player) -> routes.distance(player) == Routes.WALLED_OFF)
            .thenComparingInt(routes::distance)
            .thenComparing(Player::id));
    Fight fight = Fight.of(instance, routes::distance);
    return new Raid(instance, routes, byArrival, fight.diesAt(), fight.looters());
  }

  int distance(Player player) {
    return routes.distance(player);
  }

  boolean arrives(Player player) {
    return distance(player) != Routes.WALLED_OFF;
  }

  boolean loots(Player player) {
    return arrives(player) && distance(player) < diesAt;
  }

  /** What a player has dealt when the boss dies, with all of the last second's damage. */
  long damage(Player player) {
    return loots(player) ? player.dps() * (diesAt - distance(player)) : 0;
  }

  String verdict() {
    String verb = looters == 1 ? " loots" : " loot";
    return looters + " of " + count(byArrival.size(), "player") + verb;
  }
}
