package org.nightsolve.internal.builtin.atoms;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.Limits;
import org.nightsolve.internal.builtin.Mistake;

/** Wrong solvers of atoms, each in O(N^2 log N). Times are in half seconds. */
final class AtomsMistakes {
  private static final int BORDER = Limits.JUDGE.max(AtomsProblem.X);
  private static final int LATEST_MEETING = 4 * BORDER;
  private static final int NEVER = Integer.MAX_VALUE;

  static final List<Mistake> ALL =
      List.of(
          mistake(
              "whole-seconds",
              "Moves a whole step at a time, as first attempts do, so atoms can swap places.",
              atoms -> releasedBy(atoms, meeting -> meeting.time % 2 == 0)),
          mistake(
              "stops-too-early",
              "Ends before second 2000, in simulations that count the steps too tightly.",
              atoms -> releasedBy(atoms, meeting -> meeting.time < LATEST_MEETING)),
          mistake(
              "head-on-only",
              "Misses meetings at right angles, for those who pair atoms by row and column.",
              atoms -> releasedBy(atoms, meeting -> isHeadOn(atoms, meeting))),
          mistake(
              "border-is-outside",
              "Drops what happens at 1000 or -1000, in simulations whose grid is one cell short.",
              atoms -> releasedBy(atoms, meeting -> !isOnBorder(atoms, meeting))),
          mistake(
              "stays-in-edge-cell",
              "Leaves an atom that flies off in its last cell, in grids, where it swallows others.",
              AtomsMistakes::staysInEdgeCell),
          mistake(
              "drops-the-third",
              "Removes atoms in twos, in programs that go pair by pair, so a third flies on.",
              AtomsMistakes::dropsTheThird),
          mistake(
              "counts-each-pair",
              "Adds both energies for each pair, so those who go pair by pair count a third twice.",
              AtomsMistakes::countsEachPair),
          mistake(
              "counts-dead-again",
              "Adds a dead atom again where others meet on its path, in lists of meeting points.",
              AtomsMistakes::countsDeadAgain),
          mistake(
              "dead-still-collide",
              "Counts every atom that is on course for another, for those who skip the ordering.",
              AtomsMistakes::deadStillCollide),
          mistake(
              "up-is-down",
              "Lets direction 0 lower y, out of habit from the rows of an array.",
              AtomsMistakes::upIsDown),
          mistake(
              "room-for-999",
              "Loses the 1000th atom, in programs that count from 1 in an array of 1000.",
              atoms -> released(only(atoms, atom -> atom < 999))),
          new Mistake(
              "total-not-reset",
              "Carries the total into the next case, in programs that keep it in a global.",
              (cases, index) ->
                  released(cases.get(index)) + (index > 0 ? released(cases.get(index - 1)) : 0)),
          new Mistake(
              "atoms-not-cleared",
              "Keeps the end of a longer case before, in programs that reuse a global array.",
              AtomsMistakes::atomsNotCleared));

  /** Two atoms that are on course to meet, if both live so long. */
  private record Meeting(int time, int first, int second) {}

  private AtomsMistakes() {}

  private static Mistake mistake(
      String name, String description, ToDoubleFunction<AtomsInstance> solver) {
    return Mistake.inEachCase(AtomsInstance.class, name, description, solver);
  }

  private static long staysInEdgeCell(AtomsInstance atoms) {
    int[] death = deaths(atoms, meetings(atoms));
    boolean[] swallowed = new boolean[atoms.size()];
    for (int gone = 0; gone < atoms.size(); gone++) {
      int dx = atoms.speedX(gone);
      int dy = atoms.speedY(gone);
      int x = dx == 0 ? atoms.x()[gone] : dx * BORDER;
      int y = dy == 0 ? atoms.y()[gone] : dy * BORDER;
      for (int atom = 0; atom < atoms.size() && death[gone] == NEVER; atom++) {
        int arrival = arrival(atoms, atom, x, y);
        swallowed[atom] |= arrival > arrival(atoms, gone, x, y) && arrival < death[atom];
      }
    }
    return released(only(atoms, atom -> !swallowed[atom]));
  }

  private static long dropsTheThird(AtomsInstance atoms) {
    boolean[] dead = new boolean[atoms.size()];
    long total = 0;
    for (Meeting meeting : meetings(atoms)) {
      if (!dead[meeting.first] && !dead[meeting.second]) {
        dead[meeting.first] = true;
        dead[meeting.second] = true;
        total += atoms.energy()[meeting.first] + atoms.energy()[meeting.second];
      }
    }
    return total;
  }

  private static long countsEachPair(AtomsInstance atoms) {
    List<Meeting> meetings = meetings(atoms);
    int[] death = deaths(atoms, meetings);
    return meetings.stream()
        .filter(
            meeting ->
                death[meeting.first] == meeting.time && death[meeting.second] == meeting.time)
        .mapToInt(meeting -> atoms.energy()[meeting.first] + atoms.energy()[meeting.second])
        .sum();
  }

  private static long countsDeadAgain(AtomsInstance atoms) {
    List<Meeting> meetings = meetings(atoms);
    int[] death = deaths(atoms, meetings);
    int[] countedAt = new int[atoms.size()];
    long total = 0;
    for (Meeting meeting : meetings) {
      if (death[meeting.first] == meeting.time || death[meeting.second] == meeting.time) {
        for (int atom : new int[] {meeting.first, meeting.second}) {
          total += countedAt[atom] == meeting.time ? 0 : atoms.energy()[atom];
          countedAt[atom] = meeting.time;
        }
      }
    }
    return total;
  }

  private static long deadStillCollide(AtomsInstance atoms) {
    BitSet onCourse = new BitSet();
    for (Meeting meeting : meetings(atoms)) {
      onCourse.set(meeting.first);
      onCourse.set(meeting.second);
    }
    return onCourse.stream().map(atom -> atoms.energy()[atom]).sum();
  }

  private static long upIsDown(AtomsInstance atoms) {
    int[] mirrored = Arrays.stream(atoms.y()).map(y -> -y).toArray();
    return released(new AtomsInstance(atoms.x(), mirrored, atoms.direction(), atoms.energy()));
  }

  private static long atomsNotCleared(List<Instance> cases, int index) {
    AtomsInstance atoms = (AtomsInstance) cases.get(index);
    AtomsInstance before = (AtomsInstance) cases.get(Math.max(0, index - 1));
    AtomsInstance both = AtomsInstance.withRoomFor(Math.max(atoms.size(), before.size()));
    for (int atom = 0; atom < both.size(); atom++) {
      both.set(atom, atom < atoms.size() ? atoms : before, atom);
    }
    return releasedBy(both, meeting -> true);
  }

  private static boolean isHeadOn(AtomsInstance atoms, Meeting meeting) {
    return atoms.speedX(meeting.first) == -atoms.speedX(meeting.second)
        && atoms.speedY(meeting.first) == -atoms.speedY(meeting.second);
  }

  private static boolean isOnBorder(AtomsInstance atoms, Meeting meeting) {
    int doubledX = 2 * atoms.x()[meeting.first] + meeting.time * atoms.speedX(meeting.first);
    int doubledY = 2 * atoms.y()[meeting.first] + meeting.time * atoms.speedY(meeting.first);
    return Math.max(Math.abs(doubledX), Math.abs(doubledY)) == 2 * BORDER;
  }

  /** When an atom passes a point; negative if it never does. */
  private static int arrival(AtomsInstance atoms, int atom, int x, int y) {
    int dx = x - atoms.x()[atom];
    int dy = y - atoms.y()[atom];
    int ahead = dx * atoms.speedX(atom) + dy * atoms.speedY(atom);
    return ahead == Math.abs(dx) + Math.abs(dy) ? 2 * ahead : -1;
  }

  /** Earliest first. Two atoms that meet have between them covered the rows and columns apart. */
  private static List<Meeting> meetings(AtomsInstance atoms) {
    int count = atoms.size();
    int[] stepX = IntStream.range(0, count).map(atoms::speedX).toArray();
    int[] stepY = IntStream.range(0, count).map(atoms::speedY).toArray();
    List<Meeting> meetings = new ArrayList<>();
    for (int second = 1; second < count; second++) {
      for (int first = 0; first < second; first++) {
        int dx = atoms.x()[second] - atoms.x()[first];
        int dy = atoms.y()[second] - atoms.y()[first];
        int time = Math.abs(dx) + Math.abs(dy);
        if (2 * dx == time * (stepX[first] - stepX[second])
            && 2 * dy == time * (stepY[first] - stepY[second])) {
          meetings.add(new Meeting(time, first, second));
        }
      }
    }
    meetings.sort(Comparator.comparingInt(Meeting::time));
    return meetings;
  }

  private static int[] deaths(AtomsInstance atoms, List<Meeting> meetings) {
    int[] death = new int[atoms.size()];
    Arrays.fill(death, NEVER);
    for (Meeting meeting : meetings) {
      if (death[meeting.first] >= meeting.time && death[meeting.second] >= meeting.time) {
        death[meeting.first] = meeting.time;
        death[meeting.second] = meeting.time;
      }
    }
    return death;
  }

  /** The answer of a program that sees only some of the meetings. */
  private static long releasedBy(AtomsInstance atoms, Predicate<Meeting> seen) {
    int[] death = deaths(atoms, meetings(atoms).stream().filter(seen).toList());
    return IntStream.range(0, atoms.size())
        .map(atom -> death[atom] == NEVER ? 0 : atoms.energy()[atom])
        .sum();
  }

  private static long released(Instance atoms) {
    return atoms.solve(Deadline.NONE).longValue();
  }

  private static AtomsInstance only(AtomsInstance atoms, IntPredicate kept) {
    return atoms.keeping(IntStream.range(0, atoms.size()).filter(kept).toArray());
  }
}
