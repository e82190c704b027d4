package org.nightsolve.internal.svg;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.LongFunction;

/**
 * Draws one small plot for the page, whose stylesheet colours it. Places are fractions of the
 * plotting area, from its lower left corner.
 */
public final class Chart {
  public static final int NARROW = 320;
  public static final int WIDE = 440;

  private static final int HEIGHT = 220;
  private static final int LEFT = 66;
  private static final int RIGHT_MARGIN = 20;
  private static final int TOP = 10;
  private static final int BOTTOM = HEIGHT - 40;
  private static final int MAX_LINEAR_STEPS = 5;
  private static final List<String> THOUSANDS = List.of("", "k", "M", "G", "T", "P", "E");

  private final StringBuilder svg = new StringBuilder();
  private final Outline axes = new Outline();
  private final int right;

  public Chart(int width, String xTitle, String yTitle) {
    right = width - RIGHT_MARGIN;
    axes.line(LEFT, TOP, LEFT, BOTTOM).lineBy(right - LEFT, 0);
    svg.append("<svg class=\"plot\" viewBox=\"0 0 " + width + " " + HEIGHT + "\" role=\"img\">");
    svg.append(Markup.title(yTitle + " by " + xTitle));
    svg.append(Markup.text("axis-title", "", (LEFT + right) / 2.0, HEIGHT - 5, xTitle));
    svg.append(
        Markup.text("axis-title", " transform=\"rotate(-90)\"", -(TOP + BOTTOM) / 2.0, 11, yTitle));
  }

  public void xTick(double x, String label) {
    axes.moveTo(x(x), BOTTOM).lineBy(0, 4);
    svg.append(Markup.text("x", "", x(x), BOTTOM + 17, label));
  }

  public void yTick(double y, String label) {
    svg.append(Markup.path("grid", "", new Outline().line(LEFT, y(y), right, y(y)), ""));
    svg.append(Markup.text("y", "", LEFT - 6, y(y) + 4, label));
  }

  /** Marks the y axis in round steps from 0 to at least {@code highest}, and returns its top. */
  public long linearYAxis(long highest, LongFunction<String> label) {
    long step = RoundNumbers.atLeast((double) highest / MAX_LINEAR_STEPS);
    long top = Math.max(1, (highest + step - 1) / step) * step;
    for (long value = 0; value <= top; value += step) {
      yTick((double) value / top, label.apply(value));
    }
    return top;
  }

  /** Draws the bar in the given one of {@code slots} equal places. */
  public void bar(int slot, int slots, double height, String style, String tooltip) {
    double width = (double) (right - LEFT) / slots;
    // One case among a million must still show.
    int pixels = height > 0 ? Math.max(2, BOTTOM - y(height)) : 0;
    Outline box =
        new Outline().box(LEFT + (slot + 0.08) * width, BOTTOM - pixels, 0.84 * width, pixels);
    svg.append(Markup.path(style, "", box, tooltip));
  }

  /** Adds a dot to the outline: a line of no length, which its round ends make visible. */
  public void dot(Outline dots, double x, double y) {
    dots.moveTo(x(x), y(y)).lineBy(0, 0);
  }

  public void dots(Outline dots, String style) {
    svg.append(Markup.path("dots " + style, "", dots, ""));
  }

  public String finish() {
    return svg + Markup.path("axis", "", axes, "") + "</svg>";
  }

  /** "500", "20k", "1.5M". */
  public static String compact(long number) {
    int thousands = (Long.toString(number).length() - 1) / 3;
    return BigDecimal.valueOf(number, 3 * thousands).stripTrailingZeros().toPlainString()
        + THOUSANDS.get(thousands);
  }

  private int x(double fraction) {
    return (int) Math.round(LEFT + fraction * (right - LEFT));
  }

  private static int y(double fraction) {
    return (int) Math.round(BOTTOM - fraction * (BOTTOM - TOP));
  }
}
