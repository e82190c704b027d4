package org.nightsolve.internal.svg;

/** The palette. In picture.css, each tone has a colour for light pages and one for dark pages. */
public enum Tone {
  PAPER,
  INK,
  GREY,
  FAINT,
  BLUE,
  GREEN,
  ORANGE,
  RED
}
