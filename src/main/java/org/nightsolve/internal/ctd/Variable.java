package org.nightsolve.internal.ctd;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All values under one name, by their {@link Keys#joined joined} indices. Most arrays are filled at
 * consecutive indices, and then take a list, which needs a fifth of a map's memory.
 */
final class Variable {
  private static final int LIST_ENTRY_BYTES = 8;
  private static final int MAP_ENTRY_BYTES = 96;

  private final List<Object> consecutive = new ArrayList<>();
  private final Map<Object, Object> others = new LinkedHashMap<>();
  private long firstIndex;
  private long valueBytes;

  /** How often each value occurs. It is kept from the first INARRAY on. */
  private @Nullable Map<Object, Integer> counts;

  int size() {
    return consecutive.size() + others.size();
  }

  /** Roughly the heap that it takes. */
  long bytes() {
    long mapped = (long) others.size() + (counts == null ? 0 : counts.size());
    return valueBytes + (long) LIST_ENTRY_BYTES * consecutive.size() + MAP_ENTRY_BYTES * mapped;
  }

  /** In the order of their first assignment. */
  Iterable<Object> indices() {
    return () ->
        Stream.concat(
                LongStream.range(0, consecutive.size()).mapToObj(place -> firstIndex + place),
                others.keySet().stream())
            .iterator();
  }

  @Nullable Object get(Object index) {
    long place = place(index);
    return place >= 0 && place < consecutive.size()
        ? consecutive.get((int) place)
        : others.get(index);
  }

  void set(Object index, Object value) {
    if (size() == 0 && index instanceof Long first) {
      firstIndex = first;
    }
    long place = place(index);
    Object old = null;
    if (place >= 0 && place < consecutive.size()) {
      old = consecutive.set((int) place, value);
    } else if (place == consecutive.size() && others.isEmpty()) {
      consecutive.add(value);
    } else {
      old = others.put(index, value);
    }
    valueBytes += ScriptValues.size(value) - (old == null ? 0 : ScriptValues.size(old));
    if (counts != null) {
      counts.merge(Keys.of(value), 1, Integer::sum);
      if (old != null) {
        counts.computeIfPresent(Keys.of(old), (key, count) -> count == 1 ? null : count - 1);
      }
    }
  }

  boolean contains(Object value, Machine machine) {
    if (counts == null) {
      counts = new HashMap<>();
      for (Collection<Object> values : List.of(consecutive, others.values())) {
        for (Object each : values) {
          counts.merge(Keys.of(machine.step(each)), 1, Integer::sum);
        }
      }
    }
    return counts.containsKey(Keys.of(value));
  }

  private long place(Object index) {
    return index instanceof Long number ? number - firstIndex : -1;
  }
}
