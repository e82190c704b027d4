package org.nightsolve.internal.ctd;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Spells values as longs for a {@link TupleSet}, so that equal values, such as 2 and 2.0, are
 * spelled alike. A value that equals a long is that long; any other is BOXED and a serial number.
 */
final class ValueCodes {
  private static final int MAP_ENTRY_BYTES = 128;
  private static final BigDecimal MAX_LONG = BigDecimal.valueOf(Long.MAX_VALUE);

  private final Map<Object, Integer> serials = new HashMap<>();
  private final List<Object> values = new ArrayList<>();
  private long bytes;

  /** Roughly the heap that it takes. */
  long bytes() {
    return bytes;
  }

  /** Writes one or two longs at {@code at}, and returns where they end. */
  int append(Object value, long[] tuple, int at) {
    Object key = key(value);
    if (key instanceof Long small) {
      tuple[at] = small;
      return at + 1;
    }
    Integer known = serials.putIfAbsent(key, values.size());
    tuple[at] = Expression.BOXED;
    tuple[at + 1] = known == null ? values.size() : known;
    if (known == null) {
      values.add(value);
      bytes += MAP_ENTRY_BYTES + ScriptValues.size(value);
    }
    return at + 2;
  }

  /** Whether the value can be spelled without a new serial number. */
  boolean knows(Object value) {
    Object key = key(value);
    return key instanceof Long || serials.containsKey(key);
  }

  Object value(long serial) {
    return values.get((int) serial);
  }

  private static Object key(Object value) {
    if (value instanceof String || (value instanceof Long small && small != Expression.BOXED)) {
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

  /** Comparable, so that the map stays fast when many numbers start with the same digits. */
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
