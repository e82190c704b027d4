package org.nightsolve.internal.report.workbook;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.dhatim.fastexcel.BorderSide;
import org.dhatim.fastexcel.BorderStyle;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Worksheet;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.changes.Story;
import org.nightsolve.internal.changes.Todo;
import org.nightsolve.internal.changes.TodoList;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.report.Dates;
import org.nightsolve.internal.report.Day;
import org.nightsolve.internal.report.FolderSummary;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.report.TodoText;
import org.nightsolve.internal.report.Wording;

/**
 * Writes the first sheet: the night's result, the nights before it, what is new, and whose it is.
 */
final class SummarySheet {
  private static final int MAX_LINES = 6;
  private static final int MAX_OWNERS = 30;
  private static final int MAX_FOLDERS = 5;
  private static final int BAR_ROWS = 12;
  private static final int LINK_SPAN = 3;
  private static final String LINK = "2563AE";

  private final Worksheet sheet;
  private final RunSummary run;
  private final Story story;
  private final Grid grid;

  SummarySheet(Worksheet sheet, RunSummary run) {
    this.sheet = sheet;
    this.run = run;
    this.story = run.agenda().story();
    this.grid = new Grid(sheet);
  }

  /** Takes the other sheets' names, and returns the number of rows. */
  int write(List<String> sheets) {
    sheet.hideGridLines();
    Cells.fitToPage(sheet, "portrait");
    writeResult();
    writeLinks(sheets);
    if (!run.past().nights().isEmpty()) {
      writeNights();
    }
    writeList(Topic.NEW);
    writeList(Topic.LOST);
    writeOwners();
    writeList(Topic.NOTICE);
    writeList(Topic.OLD);
    writeFolders();
    writeFacts();
    return grid.rows();
  }

  private void writeResult() {
    Style banner =
        story.news() > 0
            ? Style.BAD_BANNER
            : Wording.needsAttention(story) ? Style.DOUBTFUL_BANNER : Style.GOOD_BANNER;
    banner
        .on(grid.cell(Grid.COLUMNS, Wording.headline(run)))
        .bold()
        .fontSize(20)
        .horizontalAlignment("left")
        .indent(1)
        .set();
    grid.endRow(36);
    banner
        .on(grid.cell(Grid.COLUMNS, Wording.byline(run)))
        .horizontalAlignment("left")
        .indent(1)
        .set();
    grid.endRow(20);
    grid.endRow(6);
    int span = Grid.COLUMNS / Wording.LEADING.size();
    for (Topic topic : Wording.LEADING) {
      tile(topic, grid.cell(span, story.count(topic))).bold().fontSize(22).format("#,##0").set();
    }
    grid.endRow(34);
    for (Topic topic : Wording.LEADING) {
      tile(topic, grid.link(span, topic.label(), StorySheets.nameOf(topic))).set();
    }
    grid.endRow(20);
  }

  private StyleSetter tile(Topic topic, StyleSetter cell) {
    return slot(Style.of(topic, story.count(topic)).on(cell));
  }

  private void writeLinks(List<String> sheets) {
    grid.endRow(6);
    int inRow = Grid.COLUMNS / LINK_SPAN;
    for (int i = 0; i < sheets.size(); i++) {
      grid.link(LINK_SPAN, sheets.get(i), sheets.get(i))
          .fontColor(LINK)
          .underlined()
          .horizontalAlignment("center")
          .set();
      if ((i + 1) % inRow == 0 || i + 1 == sheets.size()) {
        grid.endRow(18);
      }
    }
    Wording.notes(run).forEach(grid::sentence);
  }

  private void writeNights() {
    List<Day> days = Day.upTo(run);
    grid.heading(Day.caption(run, days));
    writeBars(days);
    for (Day day : days) {
      StyleSetter cell =
          slot(grid.cell(
                  1, day.night() != null ? (Object) day.failures() : day.missed() ? "none" : null))
              .fontSize(8)
              .format("[>=10000]0,\"k\";0");
      (day.night() == null && !day.missed()
              ? cell
              : (day.missed() ? Style.QUIET : day.failures() == 0 ? Style.GOOD : Style.BAD)
                  .on(cell))
          .set();
    }
    grid.endRow(16);
    days.forEach(
        day -> slot(grid.cell(1, day.date())).fontSize(8).fontColor(Grid.MUTED).format("d").set());
    grid.endRow(13);
    for (Day day : days) {
      slot(grid.cell(1, day.month(days))).fontSize(8).fontColor(Grid.MUTED).set();
    }
    grid.endRow(12);
  }

  /** A chart of coloured cells, which every spreadsheet draws alike. */
  private void writeBars(List<Day> days) {
    long highest = days.stream().mapToLong(Day::failures).max().orElseThrow();
    for (int level = highest == 0 ? 0 : BAR_ROWS; level > 0; level--) {
      for (int i = 0; i < days.size(); i++) {
        boolean reached = days.get(i).failures() * BAR_ROWS > (level - 1) * highest;
        slot(grid.cell(1, null))
            .fillColor(!reached ? "FFFFFF" : i + 1 == days.size() ? "B4232C" : "E7A3A7")
            .set();
      }
      grid.endRow(4);
    }
  }

  private static StyleSetter slot(StyleSetter cell) {
    return cell.horizontalAlignment("center")
        .borderStyle(BorderSide.RIGHT, BorderStyle.THICK)
        .borderColor(BorderSide.RIGHT, "FFFFFF");
  }

  private void writeList(Topic topic) {
    TodoList list = story.get(topic);
    if (list.total() == 0) {
      return;
    }
    boolean aged = topic == Topic.OLD;
    boolean owned = list.groups().stream().anyMatch(group -> group.owner() != null);
    int causeSpan = (aged ? 13 : 15) + (owned ? 0 : 5);
    grid.heading(Wording.heading(run, topic, list));
    if (owned) {
      grid.header(5, "Owner", false);
    }
    grid.header(10, "Path", false);
    grid.header(causeSpan, "Cause", false);
    if (aged) {
      grid.header(2, "Days", true);
    }
    grid.endRow();
    List<TodoList.Group> groups = list.groups().stream().limit(MAX_LINES).toList();
    int each = TodoText.share(groups, MAX_LINES);
    long rest = list.total();
    for (Todo todo : groups.stream().flatMap(group -> group.first(each).stream()).toList()) {
      if (owned) {
        grid.entry(5, todo.owner()).set();
      }
      grid.entry(10, todo.location()).set();
      grid.entry(causeSpan, todo.message()).set();
      if (aged) {
        grid.entry(2, Dates.age(todo.since(), run.info().start())).set();
      }
      grid.endRow();
      rest -= todo.count();
    }
    more(rest, "and " + Words.grouped(rest) + " more", StorySheets.nameOf(topic));
  }

  private void writeOwners() {
    List<RunSummary.Owner> owners = run.owners();
    if (owners.stream().allMatch(owner -> owner.name().isEmpty())) {
      return;
    }
    grid.heading("By owner");
    grid.header(6, "Owner", false);
    grid.header(3, StringUtils.capitalize(run.vocabulary().row()) + "s", true);
    Wording.BY_OWNER.forEach(topic -> grid.header(3, StringUtils.capitalize(topic.label()), true));
    grid.endRow();
    for (RunSummary.Owner owner : owners.subList(0, Math.min(MAX_OWNERS, owners.size()))) {
      grid.entry(6, Wording.name(owner)).set();
      grid.entry(3, owner.counts().cases()).set();
      for (Topic topic : Wording.BY_OWNER) {
        long count = owner.story().count(topic);
        StyleSetter cell = grid.entry(3, count);
        (count == 0 ? cell.fontColor(Grid.MUTED) : Style.of(topic, count).on(cell)).set();
      }
      grid.endRow();
    }
    more(
        owners.size() - MAX_OWNERS,
        "All " + Words.count(owners.size(), "owner"),
        StorySheets.OWNERS);
  }

  private void writeFolders() {
    List<FolderSummary> worst =
        run.folders().worst().stream()
            .filter(folder -> folder.failures() > 0)
            .limit(MAX_FOLDERS)
            .toList();
    if (worst.isEmpty() || run.folders().count() == 1) {
      return;
    }
    grid.heading("The folders that fail most");
    grid.header(15, "Folder", false);
    grid.header(6, "Owner", false);
    grid.header(3, StringUtils.capitalize(run.vocabulary().row()) + "s", true);
    grid.header(3, "Failing", true);
    grid.header(3, "Share", true);
    grid.endRow();
    for (FolderSummary folder : worst) {
      grid.entry(15, folder.folder()).set();
      grid.entry(6, folder.owner()).set();
      grid.entry(3, folder.cases()).set();
      grid.entry(3, folder.failures()).set();
      grid.entry(3, (double) folder.failures() / folder.cases()).format("0%").set();
      grid.endRow();
    }
    more(
        run.folders().count() - worst.size(),
        "All " + Words.count(run.folders().count(), "folder"),
        Tables.FOLDERS.name());
  }

  private void writeFacts() {
    grid.heading("This run");
    grid.sentence(Wording.statuses(run) + " " + Wording.changes(run));
    grid.sentence(
        "In every sheet, answer is "
            + run.vocabulary().answerOwner()
            + " and expected is "
            + run.vocabulary().expectedOwner()
            + ".");
    Wording.facts(run)
        .forEach(
            (label, value) -> {
              grid.entry(4, label).fontColor(Grid.MUTED).set();
              grid.entry(Grid.COLUMNS - 4, value).set();
              grid.endRow();
            });
  }

  /** A link to the sheet that has the rest, if anything is left. */
  private void more(long left, String text, String target) {
    if (left > 0) {
      grid.link(Grid.COLUMNS, text + " in the sheet “" + target + "”", target)
          .fontColor(LINK)
          .underlined()
          .horizontalAlignment("left")
          .indent(1)
          .set();
      grid.endRow();
    }
  }
}
