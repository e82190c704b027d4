package org.nightsolve.internal.job;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.TextTable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.TestRun;

/** A submission's runs as lines of text, for the terminal and for feedback. */
public final class RunText {

  private static final int MAX_LINES = 8;

  private static final int MAX_COMPILER_LINES = 30;

  private RunText() {}

  public static List<String> table(List<TestRun> runs) {
    List<List<String>> rows = new ArrayList<>(List.of(List.of("test", "verdict", "CPU", "memory")));
    for (TestRun run : runs) {
      Judgement judgement = run.judgement();
      rows.add(
          List.of(
              Printable.escape(String.valueOf(run.test())),
              judgement.verdict().name(),
              judgement.usage() == null ? "" : Words.grouped(judgement.time().toMillis()) + " ms",
              memory(judgement.usage())));
    }
    return TextTable.lines(rows, 2);
  }

  private static String memory(Judgement.@Nullable Usage usage) {
    return usage == null || usage.memoryKb() == null
        ? ""
        : Words.grouped((usage.memoryKb() + 1023) / 1024) + " MiB";
  }

  /** What was printed beside what was expected, after an empty line; nothing if both are empty. */
  public static List<String> sideBySide(Judgement judgement) {
    List<String> printed = judgement.printed().lines().limit(MAX_LINES).toList();
    List<String> expected = judgement.expected().lines().toList();
    if (judgement.accepted() || (printed.isEmpty() && expected.isEmpty())) {
      return List.of();
    }
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("", "printed", expected.isEmpty() ? "" : "| expected"));
    for (int i = 0; i < Math.max(printed.size(), expected.size()); i++) {
      rows.add(
          List.of(
              "",
              i < printed.size() ? printed.get(i) : i == 0 ? "(nothing)" : "",
              expected.isEmpty() ? "" : "| " + (i < expected.size() ? expected.get(i) : "")));
    }
    List<String> lines = new ArrayList<>(List.of(""));
    lines.addAll(TextTable.lines(rows, 3));
    return lines;
  }

  /**
   * For whoever runs a single program, and has the tests at hand: nothing is kept secret. More
   * tests than the most get no line each.
   */
  public static List<String> details(List<TestRun> runs, int most) {
    List<String> lines = new ArrayList<>();
    if (!runs.isEmpty() && runs.get(0).test() != null && runs.size() <= most) {
      lines.add("");
      lines.addAll(table(runs));
    }
    runs.stream()
        .filter(line -> !line.judgement().accepted())
        .findFirst()
        .ifPresent(
            failure -> {
              lines.add("");
              if (failure.test() != null) {
                lines.add(
                    "First failure: " + failure.judgement().verdict() + " on " + failure.test());
              }
              failure
                  .judgement()
                  .message()
                  .lines()
                  .limit(MAX_COMPILER_LINES)
                  .forEach(line -> lines.add("  " + line));
              lines.addAll(sideBySide(failure.judgement()));
            });
    return lines;
  }
}
