package org.nightsolve.internal.builtin;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A known way to get a problem wrong, as a solver that makes that mistake and no other. It is only
 * asked about tests within the contest limits.
 *
 * @param name stands in reports, and never changes
 * @param description a sentence on what goes wrong, and in whose programs
 */
public record Mistake(String name, String description, WrongSolver solver) {
  /** The answer of a program that crashes. No right answer is near it. */
  public static final int CRASH = -1;

  /** Sees the whole file, as a program does. */
  public interface WrongSolver {
    double answer(List<Instance> cases, int index);
  }

  /** A mistake that treats each case by itself. */
  public static <T extends Instance> Mistake inEachCase(
      Class<T> type, String name, String description, ToDoubleFunction<T> solver) {
    return new Mistake(
        name, description, (cases, index) -> solver.applyAsDouble(type.cast(cases.get(index))));
  }
}
