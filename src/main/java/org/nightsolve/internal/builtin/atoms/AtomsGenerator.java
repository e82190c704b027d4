package org.nightsolve.internal.builtin.atoms;

import static org.nightsolve.internal.builtin.atoms.AtomsProblem.COUNT;
import static org.nightsolve.internal.builtin.atoms.AtomsProblem.X;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.nightsolve.internal.builtin.Generator;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.Limits;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.builtin.Shape;
import org.nightsolve.internal.builtin.parse.Field;

/** Makes files of atoms. */
final class AtomsGenerator implements Generator {
  /** Several, to catch a program that carries state from one case into the next. */
  private static final int JUDGE_CASES = 5;

  @Override
  public Field sizes() {
    return COUNT;
  }

  @Override
  public List<Instance> generate(Shape shape, int size, SeededRandom random) {
    Limits limits = Limits.forSize(size, this);
    List<Instance> cases = new ArrayList<>();
    for (int left = limits == Limits.JUDGE ? JUDGE_CASES : 1; left > 0; left--) {
      Swarm swarm =
          switch (shape) {
            case RANDOM -> scattered(size, limits, random);
            case TIES -> ambushed(size, left == 1, limits, random);
            case WORST -> nested(size, limits, random);
          };
      cases.add(swarm.atoms());
    }
    return cases;
  }

  @Override
  public List<List<Instance>> edgeTests() {
    return AtomsEdges.all();
  }

  @Override
  public Stream<List<Instance>> simpler(List<Instance> cases) {
    return AtomsShrinker.simpler(cases);
  }

  /** In a square of any scale, since atoms that are spread thinly hardly ever meet. */
  private static Swarm scattered(int size, Limits limits, SeededRandom random) {
    Swarm swarm = new Swarm(size, random.skewed(snugRadius(size), limits.max(X)), limits, random);
    while (!swarm.isFull()) {
      swarm.offerAnywhere();
    }
    return swarm;
  }

  /** Atoms aimed at each other. A wide case also holds the latest meeting that there can be. */
  private static Swarm ambushed(int size, boolean wide, Limits limits, SeededRandom random) {
    int radius = wide ? limits.max(X) : snugRadius(size) + random.between(1, 4);
    Swarm swarm = new Swarm(size, radius, limits, random);
    if (wide) {
      swarm.offerAcross(0, random.sign(), random.sign());
    }
    while (!swarm.isFull()) {
      swarm.offerAnywhere();
      for (int ambushes = random.between(2, 8); ambushes > 0; ambushes--) {
        swarm.offerAmbush();
      }
    }
    return swarm;
  }

  /**
   * Two diagonal lines of atoms from opposite corners. N^2 / 4 pairs are on course to meet, all
   * atoms live long, and each collision only comes to light through the one before.
   */
  private static Swarm nested(int size, Limits limits, SeededRandom random) {
    Swarm swarm = new Swarm(size, limits.max(X), limits, random);
    int signX = random.sign();
    int signY = random.sign();
    for (int inset = 0; !swarm.isFull(); inset++) {
      swarm.offerAcross(inset, signX, signY);
    }
    return swarm;
  }

  /** Leaves half the square free, so that a free point is soon found. */
  private static int snugRadius(int size) {
    return (int) StrictMath.sqrt(size / 2.0) + 1;
  }
}
