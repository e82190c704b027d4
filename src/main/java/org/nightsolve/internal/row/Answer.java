package org.nightsolve.internal.row;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a row's {@code answer} or {@code expected} holds: a number, or a word such as a verdict. */
public sealed interface Answer extends Serializable {
  /** As a cell of a {@link Table}. */
  Object cell();

  /** A number, with the decimals that are to be shown. */
  record Numeric(BigDecimal value) implements Answer {
    @Override
    public Object cell() {
      return value;
    }
  }

  /** Any other text. */
  record Word(String text) implements Answer {
    @Override
    public Object cell() {
      return text;
    }
  }

  static Answer of(BigDecimal value) {
    return new Numeric(value);
  }

  static Answer of(String text) {
    return new Word(text);
  }

  /** Whether two are the same word, or the same number however it is written, or both absent. */
  static boolean same(@Nullable Answer a, @Nullable Answer b) {
    return (a instanceof Numeric x && b instanceof Numeric y)
        ? x.value.compareTo(y.value) == 0
        : Objects.equals(a, b);
  }
}
