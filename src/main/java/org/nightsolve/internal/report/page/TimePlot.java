package org.nightsolve.internal.report.page;

import java.util.List;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.svg.Chart;
import org.nightsolve.internal.svg.Outline;
import org.nightsolve.internal.svg.RoundNumbers;

/** One problem's solve times against size, counted in a fixed grid on logarithmic axes. */
final class TimePlot {
  private static final int BINS_PER_DECADE = 10;
  private static final int MAX_TICKS = 6;

  /** Sizes are ints, and times past 10^13 ns, nearly three hours, share the last bin. */
  private static final int SIZE_BINS = 10 * BINS_PER_DECADE;

  private static final int TIME_BINS = 13 * BINS_PER_DECADE + 1;

  private static final List<String> DENSITIES = List.of("few", "some", "many");
  private static final List<String> UNITS = List.of(" ns", " µs", " ms", " s");

  private final int[][] cases = new int[SIZE_BINS][TIME_BINS];
  private final Span sizes = new Span();
  private final Span times = new Span();
  private long total;

  /** The bins in use on one axis, widened to whole decades. */
  private static final class Span {
    int firstDecade = Integer.MAX_VALUE;
    int lastDecade;

    void include(int bin) {
      firstDecade = Math.min(firstDecade, bin / BINS_PER_DECADE);
      lastDecade = Math.max(lastDecade, Math.max(firstDecade + 1, (bin - 1) / BINS_PER_DECADE + 1));
    }

    int tickStep() {
      return (lastDecade - firstDecade) / MAX_TICKS + 1;
    }

    double place(int bin) {
      return ((double) bin / BINS_PER_DECADE - firstDecade) / (lastDecade - firstDecade);
    }
  }

  void add(int size, long nanos) {
    int sizeBin = bin(size);
    int timeBin = Math.min(bin(nanos), TIME_BINS - 1);
    if (cases[sizeBin][timeBin]++ == 0) {
      sizes.include(sizeBin);
      times.include(timeBin);
    }
    total++;
  }

  Section.Figure figure(String problem) {
    Chart chart = new Chart(Chart.NARROW, "size", "solve time");
    for (int decade = sizes.firstDecade; decade <= sizes.lastDecade; decade += sizes.tickStep()) {
      chart.xTick(sizes.place(decade * BINS_PER_DECADE), Chart.compact(powerOfTen(decade)));
    }
    for (int decade = times.firstDecade; decade <= times.lastDecade; decade += times.tickStep()) {
      int unit = Math.min(decade / 3, UNITS.size() - 1);
      chart.yTick(
          times.place(decade * BINS_PER_DECADE), powerOfTen(decade - 3 * unit) + UNITS.get(unit));
    }
    Outline[] dots = {new Outline(), new Outline(), new Outline()};
    for (int size = 0; size < SIZE_BINS; size++) {
      for (int time = 0; time < TIME_BINS; time++) {
        int count = cases[size][time];
        if (count > 0) {
          int density = count < 10 ? 0 : count < 100 ? 1 : 2;
          chart.dot(dots[density], sizes.place(size), times.place(time));
        }
      }
    }
    for (int density = 0; density < dots.length; density++) {
      chart.dots(dots[density], DENSITIES.get(density));
    }
    return new Section.Figure(problem, Words.count(total, "case"), chart.finish());
  }

  private static int bin(long value) {
    return (int) (Math.log10((double) Math.max(1, value)) * BINS_PER_DECADE + 0.5);
  }

  private static long powerOfTen(int exponent) {
    return RoundNumbers.at(3 * exponent);
  }
}
