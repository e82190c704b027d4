package org.nightsolve.internal.report.page;

import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.store.PastRun;
import org.nightsolve.internal.store.RunInfo;
import org.nightsolve.internal.svg.Chart;

/** Plots failures and duration over the latest runs, this one last. */
final class NightPlots {
  private static final int MAX_NIGHTS = 60;
  private static final int MAX_TICKS = 5;

  /** A few runs are drawn as ordinary bars with room to spare, not as slabs. */
  private static final int MIN_SLOTS = 7;

  private NightPlots() {}

  static List<Section.Figure> of(List<PastRun> earlier, RunSummary run) {
    List<PastRun> nights =
        new ArrayList<>(
            earlier.subList(Math.max(0, earlier.size() + 1 - MAX_NIGHTS), earlier.size()));
    RunInfo info = run.info();
    nights.add(new PastRun(info.start(), run.all().cases(), run.all().failures(), run.duration()));
    String note =
        (nights.size() > earlier.size() ? "" : "the last " + nights.size() + " of ")
            + Words.count(earlier.size() + 1L, "run");

    long[] failures = nights.stream().mapToLong(PastRun::failures).toArray();
    long[] millis = nights.stream().mapToLong(night -> night.duration().toMillis()).toArray();
    String failed = plot(nights, failures, "failing rows", Chart::compact, "bar failing").finish();
    String took = plot(nights, millis, "seconds", NightPlots::seconds, "bar").finish();
    return List.of(
        new Section.Figure("Failures", note, failed), new Section.Figure("Duration", note, took));
  }

  private static Chart plot(
      List<PastRun> nights,
      long[] values,
      String yTitle,
      LongFunction<String> label,
      String style) {
    Chart chart = new Chart(Chart.WIDE, "start of the run (UTC)", yTitle);
    long top = chart.linearYAxis(Arrays.stream(values).max().orElseThrow(), label);
    int slots = Math.max(MIN_SLOTS, values.length);
    int last = values.length - 1;
    boolean oneDay = start(nights.get(0), "d MMM").equals(start(nights.get(last), "d MMM"));
    for (int i = last; i >= 0; i -= (slots + MAX_TICKS - 1) / MAX_TICKS) {
      chart.xTick((i + 0.5) / slots, start(nights.get(i), oneDay ? "HH:mm" : "d MMM"));
    }
    for (int i = 0; i <= last; i++) {
      String shade = i == last ? style : style + " earlier";
      chart.bar(i, slots, (double) values[i] / top, shade, tooltip(nights.get(i)));
    }
    return chart;
  }

  private static String tooltip(PastRun night) {
    return (Words.time(night.start()) + ": " + Words.grouped(night.failures()) + " of ")
        + (Words.count(night.cases(), "row") + " failed, " + Words.duration(night.duration()));
  }

  private static String start(PastRun night, String pattern) {
    return DateTimeFormatter.ofPattern(pattern, Locale.US)
        .format(night.start().atOffset(ZoneOffset.UTC));
  }

  private static String seconds(long millis) {
    return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
  }
}
