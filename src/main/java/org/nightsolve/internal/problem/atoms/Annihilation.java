package org.nightsolve.internal.problem.atoms;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.limit.Deadline;
import org.nightsolve.internal.sort.RadixSort;

/**
 * Finds when each atom vanishes, by jumping from one collision to the next.
 *
 * <p>Every atom is on one line of each of the three {@link Course}s that its direction has. A
 * line's living atoms form a linked list, in order of position. Invariant: the earliest meeting
 * left is between neighbours in some list, and every pair of neighbours that approach each other is
 * in the queue. All meetings of one moment are taken before any atom is removed, which is what lets
 * three or four vanish together; removal then offers the new neighbours.
 *
 * <p>Time O(N log N), space O(N).
 */
final class Annihilation {
  /** Hears of each atom that vanishes, in order of time. Atoms count from 0. */
  interface Listener {
    void vanished(int atom, long halfSeconds);
  }

  private static final int NONE = LastSeen.NONE;
  private static final int DIRECTIONS = 4;
  private static final int LISTS = DIRECTIONS - 1;
  private static final Course[] COURSES = Course.values();

  /**
   * The course of a chaser and an oncoming direction, if they approach each other in that order.
   */
  private static final @Nullable Course[] APPROACH = new Course[DIRECTIONS * DIRECTIONS];

  static {
    for (Course course : COURSES) {
      APPROACH[course.chaser * DIRECTIONS + course.oncoming] = course;
    }
  }

  private final Deadline deadline;

  /** By rank, which is the order of position: each atom's position, packed above its index. */
  private final long[] ranked;

  private final byte[] direction;
  private final boolean[] gone;

  /**
   * The lists. An atom's node in the list that it shares with direction d is 3 * rank + (d xor its
   * own direction) - 1, so both directions of a list use the same third. Entries 2 * node and 2 *
   * node + 1 are the ranks before and after it.
   */
  private final int[] links;

  private final MeetingQueue meetings;
  private int[] vanishing = new int[4];
  private int vanishingCount;

  private Annihilation(AtomsInstance atoms, Deadline deadline) {
    int count = atoms.size();
    this.deadline = deadline;
    this.ranked = new long[count];
    this.direction = new byte[count];
    this.gone = new boolean[count];
    this.links = new int[2 * LISTS * count];
    this.meetings = new MeetingQueue();
  }

  static void run(AtomsInstance atoms, Deadline deadline, Listener listener) {
    Annihilation annihilation = new Annihilation(atoms, deadline);
    annihilation.buildLists(atoms);
    annihilation.collide(listener);
  }

  private void buildLists(AtomsInstance atoms) {
    int count = atoms.size();
    for (int i = 0; i < count; i++) {
      ranked[i] = RadixSort.pack(Course.position(atoms.x()[i], atoms.y()[i]), i);
    }
    RadixSort.sort(ranked, count, RadixSort.INDEX_BITS, deadline);
    int[] x = new int[count];
    int[] y = new int[count];
    int[] moving = new int[DIRECTIONS];
    for (int rank = 0; rank < count; rank++) {
      int atom = RadixSort.index(ranked[rank]);
      x[rank] = atoms.x()[atom];
      y[rank] = atoms.y()[atom];
      direction[rank] = atoms.direction()[atom];
      moving[direction[rank]]++;
    }
    Arrays.fill(links, NONE);
    for (Course course : COURSES) {
      if (moving[course.chaser] > 0 && moving[course.oncoming] > 0) {
        link(course, x, y, ranksOn(course, moving[course.chaser] + moving[course.oncoming]));
      }
    }
    meetings.sortInitial(deadline);
  }

  private int[] ranksOn(Course course, int count) {
    int directions = 1 << course.chaser | 1 << course.oncoming;
    int[] ranks = new int[count];
    for (int rank = 0, found = 0; found < count; rank++) {
      ranks[found] = rank;
      found += directions >> direction[rank] & 1;
    }
    return ranks;
  }

  private void link(Course course, int[] x, int[] y, int[] ranks) {
    int list = (course.chaser ^ course.oncoming) - 1;
    LastSeen lines = new LastSeen(ranks.length);
    for (int i = 0; i < ranks.length; i++) {
      deadline.checkAt(i);
      int rank = ranks[i];
      int before = lines.replace(course.line(x[rank], y[rank]), rank);
      if (before != NONE) {
        join(before, rank, list);
      }
    }
  }

  private void collide(Listener listener) {
    for (int step = 0; !meetings.isEmpty(); ) {
      long now = meetings.earliestTime();
      while (!meetings.isEmpty() && meetings.earliestTime() == now) {
        deadline.checkAt(step++);
        int node = meetings.takeNode();
        int chaser = node / LISTS;
        int oncoming = links[2 * node + 1];
        if (oncoming != NONE && meetingTime(chaser, oncoming) == now) {
          vanish(chaser);
          vanish(oncoming);
        }
      }
      for (int i = 0; i < vanishingCount; i++) {
        listener.vanished(RadixSort.index(ranked[vanishing[i]]), now);
        unlink(vanishing[i]);
      }
      vanishingCount = 0;
    }
  }

  private void vanish(int rank) {
    if (!gone[rank]) {
      gone[rank] = true;
      if (vanishingCount == vanishing.length) {
        vanishing = Arrays.copyOf(vanishing, 2 * vanishingCount);
      }
      vanishing[vanishingCount++] = rank;
    }
  }

  /** Leaves the atom without a successor, which voids its meetings that are still queued. */
  private void unlink(int rank) {
    for (int list = 0; list < LISTS; list++) {
      int node = LISTS * rank + list;
      join(links[2 * node], links[2 * node + 1], list);
      links[2 * node + 1] = NONE;
    }
  }

  private void join(int before, int after, int list) {
    if (before != NONE) {
      links[2 * (LISTS * before + list) + 1] = after;
    }
    if (after != NONE) {
      links[2 * (LISTS * after + list)] = before;
    }
    if (before != NONE && after != NONE && !gone[before] && !gone[after]) {
      long time = meetingTime(before, after);
      if (time > 0) {
        meetings.add(time, LISTS * before + list);
      }
    }
  }

  /** In half seconds, for two atoms of one list; 0 if they do not approach each other. */
  private long meetingTime(int before, int after) {
    Course course = APPROACH[direction[before] * DIRECTIONS + direction[after]];
    return course == null
        ? 0
        : course.halfSecondsToClose(RadixSort.key(ranked[after]) - RadixSort.key(ranked[before]));
  }
}
