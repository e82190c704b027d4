package org.nightsolve.internal.builtin;

import org.nightsolve.internal.builtin.parse.Field;

/** Which of a field's two ranges a generated number keeps to. */
public enum Limits {
  JUDGE,
  ACCEPTED;

  /** The judge's, unless the size is already past them. */
  public static Limits forSize(int size, Generator generator) {
    return size <= generator.maxJudgeSize() ? JUDGE : ACCEPTED;
  }

  public int min(Field field) {
    return Math.toIntExact(this == JUDGE ? field.judgeMin() : field.min());
  }

  public int max(Field field) {
    return Math.toIntExact(maxLong(field));
  }

  public long maxLong(Field field) {
    return this == JUDGE ? field.judgeMax() : field.max();
  }

  public boolean allow(Field field, long value) {
    return min(field) <= value && value <= maxLong(field);
  }
}
