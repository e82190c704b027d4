package org.nightsolve.internal.report.page;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;

/**
 * Draws one small plot as SVG. Places are fractions of the plotting area, from its lower left
 * corner. Nothing here is escaped: labels are numbers, dates and nightsolve's own words.
 */
final class Chart {
  static final int NARROW = 320;
  static final int WIDE = 440;

  private static final int HEIGHT = 220;
  private static final int LEFT = 66;
  private static final int RIGHT_MARGIN = 20;
  private static final int TOP = 10;
  private static final int BOTTOM = HEIGHT - 40;
  private static final int MAX_LINEAR_STEPS = 5;
  private static final List<String> THOUSANDS = List.of("", "k", "M", "G", "T", "P", "E");

  private final StringBuilder svg = new StringBuilder();
  private final int right;

  Chart(int width, String xTitle, String yTitle) {
    right = width - RIGHT_MARGIN;
    svg.append("<svg class='plot' viewBox='0 0 " + width + " " + HEIGHT + "' role='img'");
    svg.append(" aria-label='" + yTitle + " by " + xTitle + "'>");
    text("x='" + (LEFT + right) / 2 + "' y='" + (HEIGHT - 5) + "' class='axis-title'", xTitle);
    text(
        "transform='translate(11 " + (TOP + BOTTOM) / 2 + ") rotate(-90)' class='axis-title'",
        yTitle);
  }

  void xTick(double x, String label) {
    svg.append("<path class='axis' d='M" + x(x) + " " + BOTTOM + "v4'/>");
    text("x='" + x(x) + "' y='" + (BOTTOM + 17) + "'", label);
  }

  void yTick(double y, String label) {
    svg.append("<path class='grid' d='M" + LEFT + " " + y(y) + "H" + right + "'/>");
    text("x='" + (LEFT - 6) + "' y='" + (y(y) + 4) + "' class='y'", label);
  }

  /** Marks the y axis in round steps from 0 to at least {@code highest}, and returns its top. */
  long linearYAxis(long highest, LongFunction<String> label) {
    long step = 1;
    for (int i = 1; step * MAX_LINEAR_STEPS < highest; i++) {
      step = roundNumber(i);
    }
    long top = Math.max(1, (highest + step - 1) / step) * step;
    for (long value = 0; value <= top; value += step) {
      yTick((double) value / top, label.apply(value));
    }
    return top;
  }

  /** Draws the bar in the given one of {@code slots} equal places. */
  void bar(int slot, int slots, double height, String style, String tooltip) {
    double width = (double) (right - LEFT) / slots;
    // One case among a million must still show.
    int pixels = height > 0 ? Math.max(2, BOTTOM - y(height)) : 0;
    svg.append("<rect class='" + style + "' x='" + tenths(LEFT + (slot + 0.08) * width));
    svg.append("' y='" + (BOTTOM - pixels) + "' width='" + tenths(0.84 * width));
    svg.append("' height='" + pixels + "'><title>" + tooltip + "</title></rect>");
  }

  /** The path data of one dot: a line of no length, which its round ends make visible. */
  String dot(double x, double y) {
    return "M" + x(x) + " " + y(y) + "h0";
  }

  void dots(CharSequence dots, String style) {
    svg.append("<path class='dots " + style + "' d='").append(dots).append("'/>");
  }

  /** The template's values for the finished plot. */
  Map<String, String> figure(String title, String note) {
    String axes = "<path class='axis' d='M" + LEFT + " " + TOP + "V" + BOTTOM + "H" + right + "'/>";
    return Map.of("title", title, "note", note, "svg", svg + axes + "</svg>");
  }

  /** The number at this index of 1, 2, 5, 10, 20, 50 and so on. */
  static long roundNumber(int index) {
    long number = index % 3 == 2 ? 5 : index % 3 + 1;
    for (int i = 0; i < index / 3; i++) {
      number *= 10;
    }
    return number;
  }

  /** "500", "20k", "1.5M". */
  static String compact(long number) {
    int thousands = (Long.toString(number).length() - 1) / 3;
    return BigDecimal.valueOf(number, 3 * thousands).stripTrailingZeros().toPlainString()
        + THOUSANDS.get(thousands);
  }

  private void text(String attributes, String text) {
    svg.append("<text " + attributes + ">" + text + "</text>");
  }

  private int x(double fraction) {
    return (int) Math.round(LEFT + fraction * (right - LEFT));
  }

  private static int y(double fraction) {
    return (int) Math.round(BOTTOM - fraction * (BOTTOM - TOP));
  }

  private static String tenths(double length) {
    return BigDecimal.valueOf(Math.round(length * 10), 1).toPlainString();
  }
}
