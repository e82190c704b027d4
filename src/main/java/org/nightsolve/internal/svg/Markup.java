package org.nightsolve.internal.svg;

import org.nightsolve.internal.base.Printable;

/** Writes SVG elements, with their text escaped. */
final class Markup {
  private Markup() {}

  /** A path, with a tooltip unless that is empty; nothing if the outline is empty. */
  static String path(String classes, String attributes, Outline outline, String tooltip) {
    String start = "<path class=\"" + classes + "\"" + attributes + " d=\"" + outline.path() + "\"";
    if (outline.path().isEmpty()) {
      return "";
    }
    return tooltip.isEmpty() ? start + "/>\n" : start + ">" + title(tooltip) + "</path>\n";
  }

  static String text(String classes, String attributes, double x, double y, String text) {
    return ("<text class=\"" + classes + "\"" + attributes)
        + (" x=\"" + Outline.number(x) + "\" y=\"" + Outline.number(y) + "\">")
        + (escaped(text) + "</text>\n");
  }

  static String title(String text) {
    return "<title>" + escaped(text) + "</title>";
  }

  private static String escaped(String text) {
    return Printable.escape(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
