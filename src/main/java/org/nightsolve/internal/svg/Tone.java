package org.nightsolve.internal.svg;

/** The palette. Each tone has a colour for light pages and one for dark pages. */
public enum Tone {
  PAPER("#ffffff", "#14181f"),
  INK("#1f2630", "#e4e8ee"),
  GREY("#6b7583", "#939eae"),
  FAINT("#e2e6eb", "#2c333e"),
  BLUE("#1f6fd0", "#62a8ff"),
  GREEN("#12855a", "#43c793"),
  ORANGE("#c96a00", "#f5a742"),
  RED("#cf2e3e", "#ff6f7b");

  final String light;
  final String dark;

  Tone(String light, String dark) {
    this.light = light;
    this.dark = dark;
  }
}
