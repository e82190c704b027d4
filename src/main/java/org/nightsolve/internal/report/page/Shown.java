package org.nightsolve.internal.report.page;

import org.nightsolve.internal.model.Section;
import org.nightsolve.internal.text.Printable;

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
  static Section section(Section section) {
    return new Section(
        sentence(section.title()),
        sentence(section.note()),
        section.grids().stream().map(Shown::grid).toList(),
        section.figures().stream()
            .map(
                figure ->
                    new Section.Figure(path(figure.title()), sentence(figure.note()), figure.svg()))
            .toList());
  }

  private static Section.Grid grid(Section.Grid grid) {
    return new Section.Grid(
        path(grid.title()),
        sentence(grid.note()),
        grid.header().stream().map(Shown::path).toList(),
        grid.rows().stream().map(row -> row.stream().map(Shown::cell).toList()).toList());
  }

  private static Section.Cell cell(Section.Cell cell) {
    return new Section.Cell(sentence(cell.text()), cell.style(), sentence(cell.tooltip()));
  }
}
