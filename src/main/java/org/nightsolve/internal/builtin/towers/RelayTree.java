package org.nightsolve.internal.builtin.towers;

import java.math.BigDecimal;
import java.util.Arrays;
import org.nightsolve.internal.base.Deadline;

/**
 * Each tower's shortest way to the enemy, as the {@link RelaySearch} finds it.
 *
 * @param hops each tower's relays before its energy is fired, or {@link #CUT_OFF}
 * @param via the tower, from 0, that each relays to; it means nothing unless hops is positive
 * @param towersAtHops how many towers have each number of hops; none of these is 0
 */
record RelayTree(
    TowersInstance towers, int[] hops, int[] via, int[] towersAtHops, BigDecimal damage) {
  static final int CUT_OFF = -1;

  /** Past this many hops a share has more decimals than an answer. */
  private static final int MAX_HOPS_IN_DECIMALS = 9;

  static RelayTree of(TowersInstance towers) {
    int[] hops = new int[towers.size()];
    int[] via = new int[towers.size()];
    Arrays.fill(hops, CUT_OFF);
    Damage damage = new Damage();
    RelaySearch.run(
        towers,
        Deadline.NONE,
        (tower, relay, level) -> {
          hops[tower] = level;
          via[tower] = relay;
          damage.addTower(level);
        });
    int[] towersAtHops = new int[Arrays.stream(hops).max().orElseThrow() + 1];
    Arrays.stream(hops).filter(level -> level != CUT_OFF).forEach(level -> towersAtHops[level]++);
    return new RelayTree(towers, hops, via, towersAtHops, damage.total(towers.energy()));
  }

  int firing() {
    return towersAtHops.length == 0 ? 0 : towersAtHops[0];
  }

  int relaying() {
    return Arrays.stream(towersAtHops).sum() - firing();
  }

  int cutOff() {
    return hops.length - firing() - relaying();
  }

  boolean mayBeRounded() {
    return towersAtHops.length - 1 > MAX_HOPS_IN_DECIMALS;
  }

  /** Exactly what so many towers at these hops deal together: "12.5", or "100/2^40". */
  String share(int count, int level) {
    long energy = (long) count * towers.energy();
    return level > MAX_HOPS_IN_DECIMALS
        ? energy + "/2^" + level
        : BigDecimal.valueOf(energy).divide(BigDecimal.valueOf(1L << level)).toPlainString();
  }
}
