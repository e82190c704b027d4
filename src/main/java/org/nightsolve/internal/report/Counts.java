package org.nightsolve.internal.report;

import java.util.EnumMap;
import java.util.Map;

/**
 * How often each constant has come. Every row is counted several times, so nothing is boxed.
 *
 * @param <E> what is counted
 */
@SuppressWarnings("EnumOrdinal") // The indexes never leave the class.
public final class Counts<E extends Enum<E>> {
  private final Class<E> type;
  private final long[] counts;

  public Counts(Class<E> type) {
    this.type = type;
    this.counts = new long[type.getEnumConstants().length];
  }

  public void add(E constant) {
    counts[constant.ordinal()]++;
  }

  /** Without the constants that never came. */
  public Map<E, Long> toMap() {
    Map<E, Long> map = new EnumMap<>(type);
    for (E constant : type.getEnumConstants()) {
      if (counts[constant.ordinal()] > 0) {
        map.put(constant, counts[constant.ordinal()]);
      }
    }
    return map;
  }
}
