package org.nightsolve.internal.row;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How many rows have each status. */
public interface Counts {
  /** A status that no row has may be left out. */
  Map<Status, Long> rows();

  default long count(Status status) {
    return rows().getOrDefault(status, 0L);
  }

  default long cases() {
    return rows().values().stream().mapToLong(Long::longValue).sum();
  }

  default long failures() {
    return cases() - count(Status.PASS) - count(Status.SOLVED);
  }

  /** The columns of reports: all cases, and then each status. */
  default List<Long> cells() {
    return Stream.concat(Stream.of(cases()), Stream.of(Status.values()).map(this::count)).toList();
  }
}
