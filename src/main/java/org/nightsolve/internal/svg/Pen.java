package org.nightsolve.internal.svg;

/** How a shape takes its {@link Tone}. */
public enum Pen {
  SOLID("fill:currentColor"),
  TINT("fill:currentColor;fill-opacity:.4"),
  WASH("fill:currentColor;fill-opacity:.12"),
  THIN("fill:none;stroke:currentColor;stroke-width:1"),
  BOLD("fill:none;stroke:currentColor;stroke-width:2;stroke-linejoin:round"),
  DASHED("fill:none;stroke:currentColor;stroke-width:1;stroke-dasharray:3 4");

  final String rule;

  Pen(String rule) {
    this.rule = rule;
  }
}
