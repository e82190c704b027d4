package org.nightsolve.internal.svg;

import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;
import org.nightsolve.internal.svg.Svg.Align;

/** Maps a box of the plane onto the plot: centred, with y upward and one scale for both axes. */
public final class Viewport {
  private static final int PADDING = 28;
  private static final int MIN_HEIGHT = 140;
  private static final int AXIS_HEIGHT = 20;
  private static final int PIXELS_BETWEEN_TICKS = 80;

  private final double centreX;
  private final double centreY;
  private final double scale;
  private final int height;

  /** Shows these ranges of x and y, either of which may be a single value. */
  public Viewport(LongSummaryStatistics xs, LongSummaryStatistics ys) {
    double spanX = Math.max(1, xs.getMax() - xs.getMin());
    double spanY = Math.max(1, ys.getMax() - ys.getMin());
    centreX = (xs.getMin() + xs.getMax()) / 2.0;
    centreY = (ys.getMin() + ys.getMax()) / 2.0;
    scale =
        Math.min(
            (Svg.PLOT_WIDTH - 2 * PADDING) / spanX, (Svg.MAX_PLOT_HEIGHT - 2 * PADDING) / spanY);
    height = Math.max(MIN_HEIGHT, (int) Math.round(spanY * scale) + 2 * PADDING);
  }

  public double x(double planeX) {
    return Svg.LEFT + Svg.PLOT_WIDTH / 2.0 + (planeX - centreX) * scale;
  }

  public double y(double planeY) {
    return Svg.TOP + height / 2.0 - (planeY - centreY) * scale;
  }

  public double length(double planeLength) {
    return planeLength * scale;
  }

  /** The y of the plot's lower edge. */
  public int bottom() {
    return Svg.TOP + height;
  }

  /** The y under the numbers of the x axis. */
  public int bottomOfAxes() {
    return bottom() + AXIS_HEIGHT;
  }

  /** A blank mosaic of the smallest blocks, over all that is shown. */
  public Mosaic mosaic() {
    int side = Mosaic.SMALLEST_BLOCK;
    return new Mosaic(Svg.LEFT, side, height / side, Mosaic.MAX_COLUMNS);
  }

  /** Draws the frame, and numbered grid lines at round coordinates. */
  public void drawAxes(Svg svg) {
    Outline grid = new Outline().box(Svg.LEFT, Svg.TOP, Svg.PLOT_WIDTH, height);
    for (long tick : ticks(centreX, Svg.PLOT_WIDTH - PADDING)) {
      grid.line(x((double) tick), Svg.TOP, x((double) tick), bottom());
      svg.text(x((double) tick), bottom() + 12, Long.toString(tick), Align.MIDDLE, Tone.GREY);
    }
    for (long tick : ticks(centreY, height)) {
      grid.line(Svg.LEFT, y((double) tick), Svg.LEFT + Svg.PLOT_WIDTH, y((double) tick));
      svg.text(Svg.LEFT - 6, y((double) tick), Long.toString(tick), Align.END, Tone.GREY);
    }
    svg.draw(grid, Pen.THIN, Tone.FAINT);
  }

  private long[] ticks(double centre, int pixels) {
    long step = RoundNumbers.atLeast(PIXELS_BETWEEN_TICKS / scale);
    double half = pixels / scale / 2;
    long first = (long) Math.ceil((centre - half) / (double) step);
    long last = (long) Math.floor((centre + half) / (double) step);
    return LongStream.rangeClosed(first, last).map(multiple -> multiple * step).toArray();
  }
}
