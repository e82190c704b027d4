package org.nightsolve.internal.job.grade;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.TextTable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.row.Verdict;

/** A submission's runs as lines of text, for the terminal and for feedback. */
final class RunText {
  private static final int NANOS_PER_MILLI = 1_000_000;

  private RunText() {}

  static String meaning(Verdict verdict) {
    return switch (verdict) {
      case AC -> "accepted";
      case WA -> "wrong answer";
      case TLE -> "time limit exceeded";
      case MLE -> "memory limit exceeded";
      case RTE -> "run-time error";
      case OLE -> "output limit exceeded";
      case CE -> "not built";
      case JE -> "could not be judged";
    };
  }

  static List<String> table(List<TestRun> runs) {
    List<List<String>> rows = new ArrayList<>(List.of(List.of("test", "verdict", "CPU", "memory")));
    for (TestRun run : runs) {
      Judgement judgement = run.judgement();
      rows.add(
          List.of(
              Printable.escape(String.valueOf(run.test())),
              judgement.verdict().name(),
              time(judgement.cpuNanos()),
              memory(judgement.memoryKb())));
    }
    return TextTable.lines(rows, 2);
  }

  static String time(@Nullable Long nanos) {
    return nanos == null ? "" : Words.grouped(Math.round((double) nanos / NANOS_PER_MILLI)) + " ms";
  }

  static String memory(@Nullable Long kilobytes) {
    return kilobytes == null ? "" : Words.grouped((kilobytes + 1023) / 1024) + " MiB";
  }

  /** What was printed beside what was expected, after an empty line; nothing if both are empty. */
  static List<String> sideBySide(Judgement judgement) {
    List<String> printed = judgement.printed().lines().toList();
    List<String> expected = judgement.expected().lines().toList();
    if (printed.isEmpty() && expected.isEmpty()) {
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
}
