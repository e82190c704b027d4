package org.nightsolve.internal.builtin.atoms;

import static org.nightsolve.internal.builtin.atoms.AtomsInstance.DOWN;
import static org.nightsolve.internal.builtin.atoms.AtomsInstance.LEFT;
import static org.nightsolve.internal.builtin.atoms.AtomsInstance.RIGHT;
import static org.nightsolve.internal.builtin.atoms.AtomsInstance.UP;

/**
 * The six ways in which two directions can meet. Atoms of those directions meet only if they start
 * on one line of the course's family, and the chaser has the lower {@link #position}.
 */
enum Course {
  VERTICAL(UP, DOWN, 1, 0),
  HORIZONTAL(RIGHT, LEFT, 0, 1),
  UP_INTO_LEFT(UP, LEFT, 1, -1),
  RIGHT_INTO_DOWN(RIGHT, DOWN, 1, -1),
  RIGHT_INTO_UP(RIGHT, UP, 1, 1),
  DOWN_INTO_LEFT(DOWN, LEFT, 1, 1);

  final int chaser;
  final int oncoming;
  private final long lineX;
  private final long lineY;

  Course(int chaser, int oncoming, int lineX, int lineY) {
    this.chaser = chaser;
    this.oncoming = oncoming;
    this.lineX = lineX;
    this.lineY = lineY;
  }

  /** 2x + y, made positive. It varies along the lines of every family, so one sort serves all. */
  static long position(long x, long y) {
    return 2 * x + y + 3L * AtomsProblem.MAX_COORDINATE;
  }

  /** Which line of the family a point is on. */
  long line(int x, int y) {
    return lineX * x + lineY * y;
  }
}
