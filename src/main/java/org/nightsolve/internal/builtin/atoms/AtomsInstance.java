package org.nightsolve.internal.builtin.atoms;

import java.io.IOException;
import java.math.BigDecimal;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.Explanation;
import org.nightsolve.internal.builtin.Instance;

/**
 * Atom i starts at (x[i], y[i]), and moves in one of the four directions. No two start together.
 */
record AtomsInstance(int[] x, int[] y, byte[] direction, int[] energy) implements Instance {
  static final int UP = 0;
  static final int DOWN = 1;
  static final int LEFT = 2;
  static final int RIGHT = 3;

  static AtomsInstance withRoomFor(int count) {
    return new AtomsInstance(new int[count], new int[count], new byte[count], new int[count]);
  }

  /** How far an atom moves along x in a second. */
  static int stepX(int direction) {
    return (direction == RIGHT ? 1 : 0) - (direction == LEFT ? 1 : 0);
  }

  static int stepY(int direction) {
    return (direction == UP ? 1 : 0) - (direction == DOWN ? 1 : 0);
  }

  /** How far this atom moves along x in a second. */
  int speedX(int atom) {
    return stepX(direction[atom]);
  }

  int speedY(int atom) {
    return stepY(direction[atom]);
  }

  /** Fills in an atom, while the instance is being made. */
  void set(int atom, int startX, int startY, int heading, int held) {
    x[atom] = startX;
    y[atom] = startY;
    direction[atom] = (byte) heading;
    energy[atom] = held;
  }

  void set(int atom, AtomsInstance from, int other) {
    set(atom, from.x[other], from.y[other], from.direction[other], from.energy[other]);
  }

  /** The atoms at these indexes. */
  AtomsInstance keeping(int[] kept) {
    AtomsInstance atoms = withRoomFor(kept.length);
    for (int i = 0; i < kept.length; i++) {
      atoms.set(i, this, kept[i]);
    }
    return atoms;
  }

  @Override
  public int size() {
    return x.length;
  }

  @Override
  public BigDecimal solve(Deadline deadline) {
    long[] released = {0};
    Annihilation.run(this, deadline, (atom, halfSeconds) -> released[0] += energy[atom]);
    return BigDecimal.valueOf(released[0]);
  }

  @Override
  public Explanation explain() {
    return new AtomsExplanation(this, Collisions.of(this));
  }

  @Override
  public void write(Appendable out) throws IOException {
    out.append(size() + "\n");
    for (int i = 0; i < size(); i++) {
      out.append(x[i] + " " + y[i] + " " + direction[i] + " " + energy[i] + "\n");
    }
  }
}
