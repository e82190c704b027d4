package org.nightsolve.internal.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a report, defined once for every format. A cell is a {@code String}, a {@code
 * Number} (whole, or a {@code BigDecimal}), a {@code List} of words, or null where it is absent.
 *
 * @param <T> what one line is made from
 */
public record Table<T>(List<String> columns, Function<T, @Nullable Object[]> cells) {
  public static final Table<Row> RESULTS =
      of(
          "path,problem,case,status,answer,expected,change,code,line,column,message,warnings,size,bytes,parse_ms,solve_ms,expected_path,sha256",
          Table::resultCells);

  public static final Table<Change> CHANGES =
      of(
          "path,case,change,cause,previous_status,status,previous_answer,answer",
          Table::changeCells);

  public static final Table<Summary> SUMMARY =
      of(
          "problem,files,cases,pass,solved,mismatch,invalid,timeout,error,warnings,answer_min,answer_median,answer_mean,answer_stddev,answer_max,solve_ms_total,solve_ms_median,solve_ms_p95,solve_ms_max,slowest_path",
          Table::summaryCells);

  /** What a cell reads as: a number without an exponent, a list as its words between spaces. */
  public static String text(Object cell) {
    if (cell instanceof List<?> words) {
      return words.isEmpty()
          ? ""
          : words.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }
    return cell instanceof BigDecimal number ? number.toPlainString() : cell.toString();
  }

  /** A time as reports show it: milliseconds with three decimals. */
  public static BigDecimal millis(long nanos) {
    return BigDecimal.valueOf(micros(nanos), 3);
  }

  static long micros(long nanos) {
    return (nanos + 500) / 1000;
  }

  private static <T> Table<T> of(String header, Function<T, @Nullable Object[]> cells) {
    return new Table<>(List.of(header.split(",", -1)), cells);
  }

  private static @Nullable Object[] resultCells(Row row) {
    FileResult file = row.file();
    Outcome outcome = row.outcome();
    Diagnostic fault = outcome.fault();
    return new @Nullable Object[] {
      file.path(),
      file.problem(),
      outcome.caseNumber() == Outcome.ABSENT ? null : outcome.caseNumber(),
      outcome.status().label(),
      outcome.answer(),
      outcome.expected(),
      row.change() == null ? null : row.change().label(),
      fault == null ? null : fault.code(),
      fault == null ? null : fault.line(),
      fault == null ? null : fault.column(),
      outcome.message(),
      file.warnings(),
      outcome.size() == Outcome.ABSENT ? null : outcome.size(),
      file.bytes(),
      file.parseNanos() != null && row.firstOfFile() ? millis(file.parseNanos()) : null,
      outcome.solveNanos() == Outcome.ABSENT ? null : millis(outcome.solveNanos()),
      file.expectedPath(),
      file.sha256()
    };
  }

  private static @Nullable Object[] changeCells(Change change) {
    return new @Nullable Object[] {
      change.path(),
      change.caseNumber(),
      change.kind().label(),
      change.cause() == null ? null : change.cause().label(),
      change.previousStatus() == null ? null : change.previousStatus().label(),
      change.status() == null ? null : change.status().label(),
      change.previousAnswer(),
      change.answer()
    };
  }

  private static @Nullable Object[] summaryCells(Summary summary) {
    List<@Nullable Object> cells =
        new ArrayList<>(List.of(summary.problem(), summary.files(), summary.cases()));
    for (Status status : Status.values()) {
      cells.add(summary.count(status));
    }
    cells.add(summary.filesWithWarnings());
    Summary.Answers answers = summary.answers();
    cells.addAll(
        answers == null
            ? Collections.nCopies(5, null)
            : List.of(
                answers.min(), answers.median(), answers.mean(), answers.stddev(), answers.max()));
    Summary.Times times = summary.times();
    cells.addAll(
        times == null
            ? Collections.nCopies(5, null)
            : List.of(
                times.total(), times.median(), times.p95(), times.max(), times.slowestPath()));
    return cells.toArray();
  }
}
