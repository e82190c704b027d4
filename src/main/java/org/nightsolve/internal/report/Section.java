package org.nightsolve.internal.report;

import java.util.List;

/** A part of the page that a job makes: tables, then pictures. All text but the SVG is escaped. */
public record Section(String title, String note, List<Grid> grids, List<Figure> figures) {

  /** A table. The first cell of each row names the row. */
  public record Grid(String title, String note, List<String> header, List<List<Cell>> rows) {}

  /**
   * A cell of a table.
   *
   * @param style a status's label or a verdict's name to colour it, {@code text} for a sentence
   *     that may wrap, {@code zero} to grey it, or empty
   */
  public record Cell(String text, String style, String tooltip) {
    public static Cell of(String text) {
      return new Cell(text, "", "");
    }

    public static Cell of(String text, String style) {
      return new Cell(text, style, "");
    }
  }

  /** A picture from the {@code svg} package. */
  public record Figure(String title, String note, String svg) {}
}
