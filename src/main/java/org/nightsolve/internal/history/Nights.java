package org.nightsolve.internal.history;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.store.Night;
import org.nightsolve.internal.store.RunIds;

/** The file {@code nights.csv}. */
final class Nights {
  static final HistoryFile<Night> FILE =
      new HistoryFile<>(
          Table.of(
              "Nights",
              "run,start,command,job,files,cases,pass,solved,mismatch,invalid,timeout,error,set_aside,lost,exit_code,duration_ms",
              Nights::cells),
          Nights::parse);

  private Nights() {}

  private static @Nullable Object[] cells(Night night) {
    List<Object> cells =
        new ArrayList<>(
            List.of(night.run(), night.start(), night.command(), night.job(), night.files()));
    cells.addAll(night.cells());
    cells.addAll(
        List.of(night.setAside(), night.lost(), night.exitCode(), night.duration().toMillis()));
    return cells.toArray();
  }

  private static Night parse(List<String> cells) {
    Iterator<Long> numbers = cells.stream().skip(4).map(Long::valueOf).iterator();
    long files = numbers.next();
    long cases = numbers.next();
    Map<Status, Long> rows = new EnumMap<>(Status.class);
    for (Status status : Status.values()) {
      rows.put(status, numbers.next());
    }
    Night night =
        new Night(
            cells.get(0),
            Instant.parse(cells.get(1)),
            cells.get(2),
            cells.get(3),
            files,
            rows,
            numbers.next(),
            numbers.next(),
            numbers.next(),
            Duration.ofMillis(numbers.next()));
    Validate.isTrue(night.cases() == cases && RunIds.isId(night.run()));
    return night;
  }
}
