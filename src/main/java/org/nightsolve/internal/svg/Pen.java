package org.nightsolve.internal.svg;

/** How a shape takes its {@link Tone}. Each is a class of picture.css. */
public enum Pen {
  SOLID,
  TINT,
  WASH,
  THIN,
  BOLD,
  DASHED
}
