package org.nightsolve.internal.builtin.atoms;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.RadixSort;

/**
 * The collisions in order of time, then of x, then of y. The {@link Annihilation} tells only when
 * each atom vanishes. The place follows from the time, and atoms that share both are one collision.
 *
 * <p>Times and coordinates are kept in halves, which makes them whole. Three stable radix sorts
 * bring each collision's atoms together, so time and space are O(N) beside the annihilation's.
 */
final class Collisions {
  /** One collision, made on demand. Its atoms count from 0, and are in the file's order. */
  record Collision(BigDecimal time, BigDecimal x, BigDecimal y, int[] atoms, long energy) {}

  /** No two atoms start together, so none vanishes at time 0. */
  private static final long SURVIVES = 0;

  /** Collisions lie within the box of the starts, so this makes their coordinates positive. */
  private static final long OFFSET = 2L * AtomsProblem.MAX_COORDINATE;

  private final AtomsInstance atoms;
  private final long[] halfSeconds;

  /** The atoms that vanish. Collision c has those from start[c] up to start[c + 1]. */
  private final int[] vanished;

  private final int[] start;

  private Collisions(AtomsInstance atoms, long[] halfSeconds) {
    this.atoms = atoms;
    this.halfSeconds = halfSeconds;
    this.vanished = IntStream.range(0, atoms.size()).filter(this::vanishes).toArray();
    sortBy(atom -> halfY(atom) + OFFSET);
    sortBy(atom -> halfX(atom) + OFFSET);
    sortBy(atom -> halfSeconds[atom]);
    this.start =
        IntStream.rangeClosed(0, vanished.length)
            .filter(i -> i == 0 || i == vanished.length || !meet(vanished[i - 1], vanished[i]))
            .toArray();
  }

  static Collisions of(AtomsInstance atoms) {
    long[] halfSeconds = new long[atoms.size()];
    Annihilation.run(atoms, Deadline.NONE, (atom, time) -> halfSeconds[atom] = time);
    return new Collisions(atoms, halfSeconds);
  }

  int count() {
    return start.length - 1;
  }

  Collision get(int collision) {
    int[] members = Arrays.copyOfRange(vanished, start[collision], start[collision + 1]);
    int first = members[0];
    return new Collision(
        halved(halfSeconds[first]),
        halved(halfX(first)),
        halved(halfY(first)),
        members,
        energyOf(members));
  }

  boolean vanishes(int atom) {
    return halfSeconds[atom] != SURVIVES;
  }

  int survivors() {
    return atoms.size() - vanished.length;
  }

  long energy() {
    return energyOf(vanished);
  }

  private long halfX(int atom) {
    return 2L * atoms.x()[atom] + atoms.speedX(atom) * halfSeconds[atom];
  }

  private long halfY(int atom) {
    return 2L * atoms.y()[atom] + atoms.speedY(atom) * halfSeconds[atom];
  }

  private boolean meet(int atom, int other) {
    return halfSeconds[atom] == halfSeconds[other]
        && halfX(atom) == halfX(other)
        && halfY(atom) == halfY(other);
  }

  private void sortBy(IntToLongFunction key) {
    long[] packed = new long[vanished.length];
    Arrays.setAll(packed, i -> RadixSort.pack(key.applyAsLong(vanished[i]), vanished[i]));
    RadixSort.sort(packed, packed.length, RadixSort.INDEX_BITS, Deadline.NONE);
    Arrays.setAll(vanished, i -> RadixSort.index(packed[i]));
  }

  private long energyOf(int[] members) {
    return Arrays.stream(members).mapToLong(atom -> atoms.energy()[atom]).sum();
  }

  private static BigDecimal halved(long halves) {
    return halves % 2 == 0 ? BigDecimal.valueOf(halves / 2) : BigDecimal.valueOf(5 * halves, 1);
  }
}
