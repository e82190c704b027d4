package org.nightsolve.internal.svg;

/** Any number of lines and figures, in pixels, that are drawn alike and so share one element. */
public final class Outline {
  private final StringBuilder path = new StringBuilder();

  public Outline moveTo(double x, double y) {
    return add('M', x, y);
  }

  /** Goes on from the last point, by this much. */
  public Outline lineBy(double dx, double dy) {
    if (dx != 0 && dy != 0) {
      return add('l', dx, dy);
    }
    path.append(dy == 0 ? 'h' : 'v').append(number(dx + dy));
    return this;
  }

  public Outline line(double fromX, double fromY, double toX, double toY) {
    return moveTo(fromX, fromY).lineBy(toX - fromX, toY - fromY);
  }

  public Outline box(double left, double top, double width, double height) {
    return moveTo(left, top).lineBy(width, 0).lineBy(0, height).lineBy(-width, 0).close();
  }

  public Outline disc(double x, double y, double radius) {
    String half = "a" + number(radius) + " " + number(radius) + " 0 1 0 ";
    moveTo(x - radius, y);
    path.append(half).append(number(2 * radius)).append(" 0");
    path.append(half).append(number(-2 * radius)).append(" 0");
    return close();
  }

  public Outline diamond(double x, double y, double radius) {
    moveTo(x, y - radius).lineBy(radius, radius).lineBy(-radius, radius);
    return lineBy(-radius, -radius).close();
  }

  /** A triangle around a point, with its tip {@code size} away in the direction (dx, dy). */
  public Outline arrowhead(double x, double y, double dx, double dy, double size) {
    double angle = Math.atan2(dy, dx);
    double alongX = size * Math.cos(angle);
    double alongY = size * Math.sin(angle);
    moveTo(x + alongX, y + alongY).lineBy(-2 * alongX - 0.75 * alongY, -2 * alongY + 0.75 * alongX);
    return lineBy(1.5 * alongY, -1.5 * alongX).close();
  }

  String path() {
    return path.toString();
  }

  /** To a tenth of a pixel, and the same in every locale. */
  static String number(double pixels) {
    long tenths = Math.round(Math.abs(pixels) * 10);
    String sign = pixels < 0 && tenths > 0 ? "-" : "";
    return sign + tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10);
  }

  private Outline add(char command, double x, double y) {
    path.append(command).append(number(x)).append(' ').append(number(y));
    return this;
  }

  private Outline close() {
    path.append('z');
    return this;
  }
}
