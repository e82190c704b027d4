package org.nightsolve.internal.report.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.svg.Chart;
import org.nightsolve.internal.svg.RoundNumbers;

/**
 * The histogram of one problem's answers. Their range is not known while they stream past, so they
 * are counted both in bins of width 1 and in bins that end at 1, 2, 5, 10, 20 and so on. The first
 * are drawn if they hold every answer.
 */
final class AnswerPlot {
  private static final int UNIT_BINS = 100;
  private static final int MAX_UNIT_BARS = 25;
  private static final int MAX_TICKS = 6;

  /** Where each of the growing bins ends; the last at 10^18. */
  private static final double[] ENDS =
      IntStream.rangeClosed(0, 3 * 18).mapToDouble(i -> (double) RoundNumbers.at(i)).toArray();

  private final long[] unitBins = new long[UNIT_BINS];
  private final long[] growingBins = new long[ENDS.length];
  private double highest;
  private long total;
  private long offScale;

  /** The answers from {@code from} up to, but not including, {@code to}. */
  private record Bar(long from, long to, long cases) {}

  void add(double answer) {
    total++;
    if (answer < 0 || answer >= ENDS[ENDS.length - 1]) {
      offScale++;
      return;
    }
    highest = Math.max(highest, answer);
    growingBins[growingBin(answer)]++;
    if (answer < UNIT_BINS) {
      unitBins[(int) answer]++;
    }
  }

  Section.Figure figure(String problem) {
    boolean linear = highest < UNIT_BINS;
    List<Bar> bars = linear ? equalBars() : growingBars();
    long tallest = bars.stream().mapToLong(Bar::cases).max().orElseThrow();
    Chart chart = new Chart(Chart.NARROW, linear ? "answer" : "answer (logarithmic)", "cases");
    long top = chart.linearYAxis(tallest, Chart::compact);
    int slots = bars.size();
    if (linear) {
      markEqualBars(chart, bars);
    } else {
      markPowersOfTen(chart, bars);
    }
    for (int i = 0; i < slots; i++) {
      Bar bar = bars.get(i);
      String range = Words.grouped(bar.from()) + " to under " + Words.grouped(bar.to());
      String tooltip = range + ": " + Words.count(bar.cases(), "case");
      chart.bar(i, slots, (double) bar.cases() / top, "bar", tooltip);
    }
    String omitted = offScale == 0 ? "" : ", " + Words.grouped(offScale) + " off the scale";
    return new Section.Figure(problem, Words.count(total, "answer") + omitted, chart.finish());
  }

  private static void markEqualBars(Chart chart, List<Bar> bars) {
    int step = bars.size() <= MAX_TICKS ? 1 : bars.size() <= 2 * MAX_TICKS ? 2 : 5;
    // A bar for one whole answer is labelled at its middle, and a wider one where it starts.
    double offset = bars.get(0).to() == 1 ? 0.5 : 0;
    for (int i = 0; i < bars.size(); i += step) {
      chart.xTick((i + offset) / bars.size(), Chart.compact(bars.get(i).from()));
    }
  }

  /** The first bar ends at 1, and every third after it at the next power of ten. */
  private static void markPowersOfTen(Chart chart, List<Bar> bars) {
    int step = 3 * (bars.size() / (3 * MAX_TICKS) + 1);
    for (int i = 0; i < bars.size(); i += step) {
      chart.xTick((i + 1.0) / bars.size(), Chart.compact(bars.get(i).to()));
    }
  }

  private List<Bar> equalBars() {
    int width = highest < MAX_UNIT_BARS ? 1 : highest < 2 * MAX_UNIT_BARS ? 2 : 5;
    List<Bar> bars = new ArrayList<>();
    for (int from = 0; from <= highest; from += width) {
      long cases = Arrays.stream(unitBins, from, from + width).sum();
      bars.add(new Bar(from, (long) from + width, cases));
    }
    return bars;
  }

  private List<Bar> growingBars() {
    List<Bar> bars = new ArrayList<>();
    for (int i = 0; i <= growingBin(highest); i++) {
      bars.add(new Bar(i == 0 ? 0 : (long) ENDS[i - 1], (long) ENDS[i], growingBins[i]));
    }
    return bars;
  }

  private static int growingBin(double answer) {
    int found = Arrays.binarySearch(ENDS, answer);
    return found >= 0 ? found + 1 : -found - 1;
  }
}
