package org.nightsolve.internal.builtin.mutalisk;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.Mistake;

/** Wrong solvers of mutalisk. The slowest visits each of the 61^3 states once. */
final class MutaliskMistakes {
  /** The six attacks on three SCVs, as the damage to each. */
  private static final List<int[]> ATTACKS =
      List.of(
          new int[] {1, 3, 9},
          new int[] {1, 9, 3},
          new int[] {3, 1, 9},
          new int[] {3, 9, 1},
          new int[] {9, 1, 3},
          new int[] {9, 3, 1});

  private static final List<Mistake> NAMED =
      List.of(
          mistake(
              "strongest-first",
              "Always hits the strongest hardest, as those do who try greed first.",
              MutaliskMistakes::strongestFirst),
          mistake(
              "pooled-damage",
              "Divides the total by 13, for those who forget that an attack hits an SCV" + " once.",
              hp -> Army.ceilDiv(Arrays.stream(hp).sum(), Army.DAMAGE_PER_ATTACK)),
          mistake(
              "no-waste",
              "Divides the strongest one, two and three by 9, 12 and 13, as seekers of a"
                  + " formula do.",
              MutaliskMistakes::noWaste),
          mistake(
              "assumes-three",
              "Unpacks three numbers whatever N is, as Python programs often do.",
              hp -> hp.length < 3 ? Mistake.CRASH : rightAnswer(hp)),
          mistake(
              "alive-at-zero",
              "Destroys an SCV only below 0, for those who write < for <=.",
              hp -> rightAnswer(Arrays.stream(hp).map(points -> points + 1).toArray())),
          mistake(
              "memo-with-turns",
              "Remembers totals that include the attacks so far, in recursions that count"
                  + " on the way down.",
              hp -> memoWithTurns(Scvs.of(hp), 0, UnaryOperator.identity(), new HashMap<>())),
          mistake(
              "sorted-memo-with-turns",
              "Remembers totals that include the attacks so far, and sorts the SCVs, which hides it"
                  + " on all but a few tests.",
              hp -> memoWithTurns(Scvs.of(hp), 0, Scvs::sorted, new HashMap<>())),
          mistake(
              "room-for-59",
              "Crashes on 60 hit points, in programs whose table is 60 by 60 by 60.",
              hp ->
                  Arrays.stream(hp).anyMatch(points -> points == 60)
                      ? Mistake.CRASH
                      : rightAnswer(hp)),
          mistake(
              "at-most-13",
              "Looks no further than 13 attacks, for those who round 180 / 13 down.",
              hp -> Math.min(13, rightAnswer(hp))));

  static final List<Mistake> ALL =
      Stream.concat(NAMED.stream(), ATTACKS.stream().map(MutaliskMistakes::omits)).toList();

  /** Three SCVs' hit points; one that is destroyed, or was never there, has 0. */
  private record Scvs(int first, int second, int third) {
    static Scvs of(int[] hp) {
      int[] three = Arrays.copyOf(hp, 3);
      return new Scvs(three[0], three[1], three[2]);
    }

    Scvs after(int[] attack) {
      return new Scvs(
          Math.max(0, first - attack[0]),
          Math.max(0, second - attack[1]),
          Math.max(0, third - attack[2]));
    }

    /** The strongest last. */
    Scvs sorted() {
      return of(IntStream.of(first, second, third).sorted().toArray());
    }

    boolean destroyed() {
      return first + second + third == 0;
    }
  }

  private MutaliskMistakes() {}

  private static Mistake mistake(String name, String description, ToDoubleFunction<int[]> solver) {
    return Mistake.inEachCase(
        MutaliskInstance.class, name, description, scvs -> solver.applyAsDouble(scvs.hp()));
  }

  private static Mistake omits(int[] attack) {
    String hits = attack[0] + "-" + attack[1] + "-" + attack[2];
    List<int[]> others = ATTACKS.stream().filter(other -> !Arrays.equals(other, attack)).toList();
    return mistake(
        "omits-" + hits,
        "Never tries the attack " + hits + ", a slip of those who type out all six.",
        hp -> fewest(Scvs.of(hp), others));
  }

  private static long rightAnswer(int[] hp) {
    return AttackSearch.fewest(Army.of(hp, Deadline.NONE)).attacks();
  }

  private static int strongestFirst(int[] hp) {
    int attacks = 0;
    for (Scvs scvs = Scvs.of(hp); !scvs.destroyed(); attacks++) {
      scvs = scvs.sorted().after(ATTACKS.get(0));
    }
    return attacks;
  }

  private static long noWaste(int[] hp) {
    Scvs scvs = Scvs.of(hp).sorted();
    return Math.max(
        Army.ceilDiv(scvs.third, 9),
        Math.max(
            Army.ceilDiv(scvs.third + scvs.second, 12),
            Army.ceilDiv(scvs.third + scvs.second + scvs.first, 13)));
  }

  private static int memoWithTurns(
      Scvs given, int turns, UnaryOperator<Scvs> order, Map<Scvs, Integer> memo) {
    Scvs scvs = order.apply(given);
    Integer best = scvs.destroyed() ? Integer.valueOf(turns) : memo.get(scvs);
    if (best == null) {
      best = Integer.MAX_VALUE;
      for (int[] attack : ATTACKS) {
        best = Math.min(best, memoWithTurns(scvs.after(attack), turns + 1, order, memo));
      }
      memo.put(scvs, best);
    }
    return best;
  }

  /** The fewest of these attacks, breadth first. */
  private static int fewest(Scvs start, List<int[]> attacks) {
    Set<Scvs> seen = new HashSet<>();
    int count = 0;
    for (List<Scvs> level = List.of(start); level.stream().noneMatch(Scvs::destroyed); count++) {
      level =
          level.stream()
              .flatMap(scvs -> attacks.stream().map(scvs::after))
              .filter(seen::add)
              .toList();
    }
    return count;
  }
}
