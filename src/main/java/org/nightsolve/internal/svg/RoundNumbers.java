package org.nightsolve.internal.svg;

/** The series 1, 2, 5, 10, 20, 50 and so on, from which axes take their steps. */
public final class RoundNumbers {
  private RoundNumbers() {}

  public static long at(int index) {
    long number = index % 3 == 2 ? 5 : index % 3 + 1;
    for (int i = 0; i < index / 3; i++) {
      number *= 10;
    }
    return number;
  }

  /** The least that is not below a length. */
  public static long atLeast(double length) {
    int index = 0;
    while ((double) at(index) < length) {
      index++;
    }
    return at(index);
  }
}
