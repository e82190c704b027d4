package org.nightsolve.internal.problem.atoms;

import static org.nightsolve.internal.problem.atoms.AtomsProblem.COUNT;
import static org.nightsolve.internal.problem.atoms.AtomsProblem.X;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.nightsolve.internal.problem.Dice;
import org.nightsolve.internal.problem.Generator;
import org.nightsolve.internal.problem.Instance;
import org.nightsolve.internal.problem.Limits;
import org.nightsolve.internal.problem.Shape;

/** Makes files of atoms. */
final class AtomsGenerator implements Generator {
  /** Several, to catch a program that carries state from one case into the next. */
  private static final int JUDGE_CASES = 5;

  @Override
  public int judgeSize() {
    return Limits.JUDGE.most(COUNT);
  }

  @Override
  public int mostSize() {
    return Limits.ACCEPTED.most(COUNT);
  }

  @Override
  public List<Instance> generate(Shape shape, int size, Dice dice) {
    Limits limits = Limits.forSize(size, this);
    List<Instance> cases = new ArrayList<>();
    for (int left = limits == Limits.JUDGE ? JUDGE_CASES : 1; left > 0; left--) {
      Swarm swarm =
          switch (shape) {
            case RANDOM -> scattered(size, limits, dice);
            case TIES -> ambushed(size, left == 1, limits, dice);
            case WORST -> nested(size, limits, dice);
          };
      cases.add(swarm.atoms());
    }
    return cases;
  }

  @Override
  public Stream<List<Instance>> simpler(List<Instance> cases) {
    return AtomsShrinker.simpler(cases);
  }

  /** In a square of any scale, since atoms that are spread thinly hardly ever meet. */
  private static Swarm scattered(int size, Limits limits, Dice dice) {
    Swarm swarm = new Swarm(size, dice.skewed(snugRadius(size), limits.most(X)), limits, dice);
    while (!swarm.isFull()) {
      swarm.offerAnywhere();
    }
    return swarm;
  }

  /** Atoms aimed at each other. A wide case also holds the latest meeting that there can be. */
  private static Swarm ambushed(int size, boolean wide, Limits limits, Dice dice) {
    int radius = wide ? limits.most(X) : snugRadius(size) + dice.between(1, 4);
    Swarm swarm = new Swarm(size, radius, limits, dice);
    if (wide) {
      swarm.offerAcross(0, dice.sign(), dice.sign());
    }
    while (!swarm.isFull()) {
      swarm.offerAnywhere();
      for (int ambushes = dice.between(2, 8); ambushes > 0; ambushes--) {
        swarm.offerAmbush();
      }
    }
    return swarm;
  }

  /**
   * Two files of atoms from opposite corners. N^2 / 4 pairs are on course to meet, all atoms live
   * long, and each collision only comes to light through the one before.
   */
  private static Swarm nested(int size, Limits limits, Dice dice) {
    Swarm swarm = new Swarm(size, limits.most(X), limits, dice);
    int signX = dice.sign();
    int signY = dice.sign();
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
