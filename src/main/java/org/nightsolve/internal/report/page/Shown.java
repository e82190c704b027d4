package org.nightsolve.internal.report.page;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.report.Section;

/** Text from outside as the page shows it: visible, on one line, and of bounded length. */
final class Shown {
  private static final int PATH_CHARACTERS = 160;
  private static final int SENTENCE_CHARACTERS = 300;

  private Shown() {}

  static String path(String path) {
    return Printable.shorten(path, PATH_CHARACTERS);
  }

  static String sentence(String sentence) {
    return Printable.shorten(sentence, SENTENCE_CHARACTERS);
  }

  /** A section's tables and pictures, as the template takes them. */
  static Map<String, Object> section(Section section) {
    return Map.of(
        "title", sentence(section.title()),
        "note", sentence(section.note()),
        "grids", section.grids().stream().map(Shown::grid).toList(),
        "figures",
            section.figures().stream()
                .map(
                    figure ->
                        new Section.Figure(
                            path(figure.title()), sentence(figure.note()), figure.svg()))
                .toList());
  }

  private static Map<String, Object> grid(Section.Grid grid) {
    return Map.of(
        "title", path(grid.title()),
        "note", sentence(grid.note()),
        "header",
            IntStream.range(0, grid.header().size())
                .mapToObj(column -> heading(grid, column))
                .toList(),
        "rows", grid.rows().stream().map(row -> row.stream().map(Shown::cell).toList()).toList());
  }

  /** A heading is aligned like the first cell under it. */
  private static Section.Cell heading(Section.Grid grid, int column) {
    List<Section.Cell> first = grid.rows().isEmpty() ? List.of() : grid.rows().get(0);
    boolean text = column < first.size() && first.get(column).style().equals("text");
    return Section.Cell.of(path(grid.header().get(column)), text ? "text" : "");
  }

  private static Section.Cell cell(Section.Cell cell) {
    return new Section.Cell(sentence(cell.text()), cell.style(), sentence(cell.tooltip()));
  }
}
