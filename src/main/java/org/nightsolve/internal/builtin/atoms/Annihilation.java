package org.nightsolve.internal.builtin.atoms;

import java.util.Arrays;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.RadixSort;

/**
 * Finds when each atom vanishes, by jumping from one collision to the next.
 *
 * <p>Every atom is on one line of each of the three {@link Course}s that its direction has. A
 * line's living atoms form a linked list, in order of position. Invariant: the earliest meeting
 * left is between neighbours in some list, and every pair of neighbours that approach each other is
 * in the queue. A queued meeting takes place unless one of its atoms is gone. All meetings of one
 * moment are taken before any atom is removed, which is what lets three or four vanish together;
 * removal then offers the new neighbours.
 *
 * <p>Time O(N log N), space O(N).
 */
final class Annihilation {
  /** Hears of each atom that vanishes, in order of time. Atoms count from 0. */
  interface Listener {
    void vanished(int atom, long halfSeconds);
  }

  /** An atom's states. One that is vanishing still takes part in the present moment's meetings. */
  private static final byte LIVING = 0;

  private static final byte VANISHING = 1;
  private static final byte GONE = 2;

  private static final int NONE = LastSeen.NONE;
  private static final int DIRECTIONS = 4;
  private static final int LISTS = DIRECTIONS - 1;
  private static final Course[] COURSES = Course.values();

  /** Atoms are a crowd if none is farther from the origin than this times their number. */
  private static final int CROWD_REACH_PER_ATOM = 8;

  /** More atoms than this widen a crowd no further, which keeps its table of lines to 16 MB. */
  private static final int MAX_CROWD_ATOMS = 1 << 18;

  /** An atom's entries in {@link #table}: two for each list, then its x and y. */
  private static final int X = 2 * LISTS;

  private static final int Y = X + 1;
  private static final int ENTRIES = Y + 1;

  /** For a chaser and an oncoming direction: whether they approach each other in that order. */
  private static final boolean[] APPROACH = new boolean[DIRECTIONS * DIRECTIONS];

  static {
    for (Course course : COURSES) {
      APPROACH[course.chaser * DIRECTIONS + course.oncoming] = true;
    }
  }

  private final Deadline deadline;

  /** By rank, which is the order of position: each atom's position, packed above its index. */
  private final long[] ranked;

  private final byte[] direction;
  private final byte[] state;

  /**
   * By rank: the ranks before and after an atom in each list, and its x and y. They lie together
   * because a large case spends its time waiting for memory. The list that an atom shares with
   * direction d is (d xor its own direction) - 1, so both directions of a list agree on it.
   */
  private final int[] table;

  private final MeetingQueue meetings = new MeetingQueue();
  private int[] vanishing = new int[4];
  private int vanishingCount;
  private int step;

  private Annihilation(AtomsInstance atoms, Deadline deadline) {
    int count = atoms.size();
    this.deadline = deadline;
    this.ranked = new long[count];
    this.direction = new byte[count];
    this.state = new byte[count];
    this.table = new int[ENTRIES * count];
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
    Arrays.fill(table, NONE);
    int[] moving = new int[DIRECTIONS];
    long farthest = 0;
    for (int rank = 0; rank < count; rank++) {
      int atom = RadixSort.index(ranked[rank]);
      table[ENTRIES * rank + X] = atoms.x()[atom];
      table[ENTRIES * rank + Y] = atoms.y()[atom];
      direction[rank] = atoms.direction()[atom];
      moving[direction[rank]]++;
      farthest = Math.max(farthest, (long) Math.abs(x(rank)) + Math.abs(y(rank)));
    }

    boolean crowded = farthest <= (long) CROWD_REACH_PER_ATOM * Math.min(count, MAX_CROWD_ATOMS);
    int[] lastOnLine = new int[crowded ? 2 * (int) farthest + 1 : 0];
    for (Course course : COURSES) {
      if (moving[course.chaser] > 0 && moving[course.oncoming] > 0) {
        int[] ranks = ranksOn(course, moving[course.chaser] + moving[course.oncoming]);
        if (crowded) {
          linkCrowd(course, ranks, lastOnLine);
        } else {
          link(course, ranks, new LastSeen(ranks.length));
        }
      }
    }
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

  private void link(Course course, int[] ranks, LastSeen lines) {
    int list = (course.chaser ^ course.oncoming) - 1;

    for (int i = 0; i < ranks.length; i++) {
      deadline.checkAt(i);
      int rank = ranks[i];
      int before = lines.replace(course.line(x(rank), y(rank)), rank);
      if (before != NONE) {
        join(before, rank, list);
      }
    }
  }

  /** The same where the lines are so few that each can have an entry, which needs no hashing. */
  private void linkCrowd(Course course, int[] ranks, int[] lastOnLine) {
    int list = (course.chaser ^ course.oncoming) - 1;
    Arrays.fill(lastOnLine, NONE);
    for (int i = 0; i < ranks.length; i++) {
      deadline.checkAt(i);
      int rank = ranks[i];
      int line = (int) course.line(x(rank), y(rank)) + lastOnLine.length / 2;
      int before = lastOnLine[line];
      lastOnLine[line] = rank;
      if (before != NONE) {
        join(before, rank, list);
      }
    }
  }

  private void collide(Listener listener) {
    MeetingQueue.Listener meet = this::meet;
    while (meetings.advance(meet)) {
      // Two loops, so that the listener's reads of memory can overlap.
      for (int i = 0; i < vanishingCount; i++) {
        listener.vanished(RadixSort.index(ranked[vanishing[i]]), meetings.now());
      }
      for (int i = 0; i < vanishingCount; i++) {
        unlink(vanishing[i]);
      }
      vanishingCount = 0;
    }
  }

  private void meet(int chaser, int oncoming) {
    deadline.checkAt(step++);
    if (state[chaser] != GONE && state[oncoming] != GONE) {
      vanish(chaser);
      vanish(oncoming);
    }
  }

  private void vanish(int rank) {
    if (state[rank] == LIVING) {
      state[rank] = VANISHING;
      if (vanishingCount == vanishing.length) {
        vanishing = Arrays.copyOf(vanishing, 2 * vanishingCount);
      }
      vanishing[vanishingCount++] = rank;
    }
  }

  private void unlink(int rank) {
    state[rank] = GONE;
    for (int list = 0; list < LISTS; list++) {
      int at = backward(rank, list);
      join(table[at], table[at + 1], list);
    }
  }

  private void join(int before, int after, int list) {
    if (before != NONE) {
      table[backward(before, list) + 1] = after;
    }
    if (after != NONE) {
      table[backward(after, list)] = before;
    }
    if (before != NONE && after != NONE && state[before] == LIVING && state[after] == LIVING) {
      long time = meetingTime(before, after);
      if (time > 0) {
        meetings.add(time, before, after);
      }
    }
  }

  /** In half seconds, for two atoms of one list; 0 if they do not approach each other. */
  private long meetingTime(int before, int after) {
    return APPROACH[direction[before] * DIRECTIONS + direction[after]]
        ? Math.abs((long) x(after) - x(before)) + Math.abs((long) y(after) - y(before))
        : 0;
  }

  /** Where the table has the rank before this one in a list. The rank after it comes next. */
  private static int backward(int rank, int list) {
    return ENTRIES * rank + 2 * list;
  }

  private int x(int rank) {
    return table[ENTRIES * rank + X];
  }

  private int y(int rank) {
    return table[ENTRIES * rank + Y];
  }
}
