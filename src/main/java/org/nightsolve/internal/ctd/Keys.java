package org.nightsolve.internal.ctd;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;

/** Makes keys for hash maps, which are equal where the values are, as 2 and 2.0 are. */
final class Keys {
  private static final BigDecimal MAX_LONG = BigDecimal.valueOf(Long.MAX_VALUE);

  private Keys() {}

  static Object of(Object value) {
    if (value instanceof String || (value instanceof Long small && small != Long.MIN_VALUE)) {
      return value;
    }
    BigDecimal number = ScriptValues.decimal(value);
    // Stripping the zeros of a very long number would take quadratic time, so it is rounded first.
    BigDecimal rounded = number.round(MathContext.DECIMAL128).stripTrailingZeros();
    if (rounded.scale() <= 0
        && rounded.abs().compareTo(MAX_LONG) <= 0
        && rounded.compareTo(number) == 0) {
      return rounded.longValue();
    }
    return new NumberKey(number, rounded.hashCode());
  }

  /** One key for several. */
  static Object joined(Object[] keys) {
    return keys.length == 1 ? keys[0] : new Tuple(keys);
  }

  /** The inverse of {@link #joined}. */
  static List<Object> parts(Object key) {
    return key instanceof Tuple tuple ? List.of(tuple.keys) : List.of(key);
  }

  /** A list's hash would not do: it gives the cells of a 1000 x 1000 grid 32,000 values. */
  private record Tuple(Object[] keys) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Tuple tuple && Arrays.equals(keys, tuple.keys);
    }

    @Override
    public int hashCode() {
      int hash = 0;
      for (Object key : keys) {
        hash = hash * 0x9E3779B1 + key.hashCode();
      }
      return hash;
    }
  }

  /** Comparable, so that a map stays fast when many numbers start with the same digits. */
  private record NumberKey(BigDecimal number, int hash) implements Comparable<NumberKey> {
    @Override
    public int compareTo(NumberKey other) {
      return number.compareTo(other.number);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof NumberKey key && compareTo(key) == 0;
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }
}
