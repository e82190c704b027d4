package org.nightsolve.internal.problem;

import org.nightsolve.internal.text.Field;

/** Which of a field's two ranges a generated number keeps to. */
public enum Limits {
  JUDGE,
  ACCEPTED;

  /** The judge's, unless the size is already past them. */
  public static Limits forSize(int size, Generator generator) {
    return size <= generator.judgeSize() ? JUDGE : ACCEPTED;
  }

  public int least(Field field) {
    return Math.toIntExact(this == JUDGE ? field.judgeMin() : field.min());
  }

  public int most(Field field) {
    return Math.toIntExact(mostLong(field));
  }

  public long mostLong(Field field) {
    return this == JUDGE ? field.judgeMax() : field.max();
  }

  public boolean allow(Field field, long value) {
    return least(field) <= value && value <= mostLong(field);
  }
}
