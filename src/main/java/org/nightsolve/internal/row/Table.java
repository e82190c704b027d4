package org.nightsolve.internal.row;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a report, defined once for CSV, JSON and the workbook. A cell is a {@code String},
 * a {@code Number} (whole, or a {@code BigDecimal}), a {@code Boolean}, a {@code List} of words, or
 * null where it is absent.
 *
 * @param name the sheet's; the CSV file's is the same in lower case
 * @param <T> what one line is made from
 */
public record Table<T>(
    String name, List<String> columns, Place place, Function<T, @Nullable Object[]> toCells) {

  /** Whether it is a CSV file, a sheet of the workbook, or both. */
  public enum Place {
    CSV,
    SHEET,
    BOTH
  }

  /** A CSV file and a sheet. The header is the columns' names between commas. */
  public static <T> Table<T> of(
      String name, String header, Function<T, @Nullable Object[]> toCells) {
    return new Table<>(name, List.of(header.split(",", -1)), Place.BOTH, toCells);
  }

  /** By identity. A record's own methods would take a twentieth of a small run's time to link. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  public @Nullable Object[] cells(T item) {
    @Nullable Object[] cells = toCells.apply(item);
    if (cells.length != columns.size()) {
      throw new IllegalStateException(
          name + " has " + columns.size() + " columns, not " + cells.length);
    }
    return cells;
  }

  /** What a cell reads as: a number without an exponent, a list as its words between spaces. */
  public static String text(Object cell) {
    if (cell instanceof String text) {
      return text;
    } else if (cell instanceof BigDecimal number) {
      return number.toPlainString();
    } else if (cell instanceof List<?> words) {
      return words.isEmpty()
          ? ""
          : words.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }
    return cell.toString();
  }

  /** A time as reports show it: milliseconds with three decimals. */
  public static @Nullable BigDecimal millis(@Nullable Long nanos) {
    return nanos == null ? null : BigDecimal.valueOf(micros(nanos), 3);
  }

  public static long micros(long nanos) {
    return (nanos + 500) / 1000;
  }
}
