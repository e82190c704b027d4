package org.nightsolve.internal.batch;

import java.util.EnumMap;
import java.util.Map;

/**
 * How often each constant has come. Every row is counted several times, so nothing is boxed.
 *
 * @param <E> what is counted
 */
@SuppressWarnings("EnumOrdinal") // The indexes never leave the class.
final class Counts<E extends Enum<E>> {
  private final Class<E> type;
  private final long[] counts;

  Counts(Class<E> type) {
    this.type = type;
    this.counts = new long[type.getEnumConstants().length];
  }

  void add(E constant) {
    counts[constant.ordinal()]++;
  }

  /** Without the constants that never came. */
  Map<E, Long> toMap() {
    Map<E, Long> map = new EnumMap<>(type);
    for (E constant : type.getEnumConstants()) {
      if (counts[constant.ordinal()] > 0) {
        map.put(constant, counts[constant.ordinal()]);
      }
    }
    return map;
  }
}
