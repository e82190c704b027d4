package org.nightsolve.internal.builtin.atoms;

import static org.nightsolve.internal.builtin.atoms.AtomsInstance.DOWN;
import static org.nightsolve.internal.builtin.atoms.AtomsInstance.LEFT;
import static org.nightsolve.internal.builtin.atoms.AtomsInstance.RIGHT;
import static org.nightsolve.internal.builtin.atoms.AtomsInstance.UP;
import static org.nightsolve.internal.builtin.atoms.AtomsInstance.stepX;
import static org.nightsolve.internal.builtin.atoms.AtomsInstance.stepY;

import org.nightsolve.internal.builtin.Limits;
import org.nightsolve.internal.builtin.SeededRandom;

/** A generated case as it fills up: atoms at distinct points of a square around the origin. */
final class Swarm {
  static final int DIRECTIONS = 4;

  private final AtomsInstance atoms;
  private final int radius;
  private final Limits limits;
  private final SeededRandom random;
  private final LastSeen starts;

  /** Where in the file the atoms go, so that their order tells nothing. */
  private final int[] places;

  private int count;

  /** The square must have room for all; its coordinates run from -radius to radius. */
  Swarm(int size, int radius, Limits limits, SeededRandom random) {
    this.atoms = AtomsInstance.withRoomFor(size);
    this.radius = radius;
    this.limits = limits;
    this.random = random;
    this.starts = new LastSeen(size);
    this.places = random.order(size);
  }

  boolean isFull() {
    return count == atoms.size();
  }

  AtomsInstance atoms() {
    return atoms;
  }

  /** Does nothing if the case is full, or the point is taken or outside the square. */
  void offer(long x, long y, int direction) {
    if (!isFull()
        && Math.max(Math.abs(x), Math.abs(y)) <= radius
        && starts.replace((x << Integer.SIZE) + y, count) == LastSeen.NONE) {
      int energy = random.within(limits, AtomsProblem.ENERGY);
      atoms.set(places[count++], (int) x, (int) y, direction, energy);
    }
  }

  void offerAnywhere() {
    offer(
        random.between(-radius, radius), random.between(-radius, radius), random.below(DIRECTIONS));
  }

  /**
   * Aims up to three atoms at an earlier one, to meet it at one moment. That one may be dead by
   * then. On a half second, only an oncoming atom can meet it.
   */
  void offerAmbush() {
    int victim = places[random.below(count)];
    int heading = atoms.direction()[victim];
    long halfSeconds = 2L * random.between(1, radius) - (random.oneIn(4) ? 1 : 0);
    long doubledX = 2L * atoms.x()[victim] + halfSeconds * stepX(heading);
    long doubledY = 2L * atoms.y()[victim] + halfSeconds * stepY(heading);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      long startX = doubledX - halfSeconds * stepX(direction);
      long startY = doubledY - halfSeconds * stepY(direction);
      if (direction != heading && startX % 2 == 0 && startY % 2 == 0 && !random.oneIn(3)) {
        offer(startX / 2, startY / 2, direction);
      }
    }
  }

  /** Two atoms on a diagonal, so far in from its ends, that meet near a third corner. */
  void offerAcross(int inset, int signX, int signY) {
    long far = (long) radius - inset;
    offer(-signX * far, -signY * far, signX > 0 ? RIGHT : LEFT);
    offer(signX * far, signY * far, signY > 0 ? DOWN : UP);
  }
}
