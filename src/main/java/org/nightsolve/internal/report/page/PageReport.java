package org.nightsolve.internal.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.changes.Story;
import org.nightsolve.internal.changes.TodoList;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.report.Day;
import org.nightsolve.internal.report.Report;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.report.TodoText;
import org.nightsolve.internal.report.Wording;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Row;
import org.nightsolve.internal.svg.Chart;

/**
 * Writes the page. Rows only feed capped lists and fixed bins, so that neither memory nor the
 * file's size follows their number.
 */
public final class PageReport implements Report {
  private static final int MAX_PLOTS = 8;

  private final Path file;

  private final ChangeList changes = new ChangeList();
  private final Map<String, TimePlot> plots = new TreeMap<>();

  /** The page links to the workbook and the CSV files that lie beside it when it is finished. */
  public PageReport(Path file) {
    this.file = file;
  }

  @Override
  public void row(Row row) {
    Outcome outcome = row.outcome();
    if (outcome.size() != Outcome.ABSENT
        && outcome.solveNanos() != Outcome.ABSENT
        && (plots.size() < MAX_PLOTS || plots.containsKey(row.file().problem()))) {
      plots
          .computeIfAbsent(row.file().problem(), id -> new TimePlot())
          .add(outcome.size(), outcome.solveNanos());
    }
  }

  @Override
  public void change(Change change) {
    if (!change.isMove() && change.kind() != Change.Kind.FIXED) {
      changes.add(change);
    }
  }

  @Override
  public void finish(RunSummary run) throws IOException {
    Template template =
        Mustache.compiler()
            .emptyStringIsFalse(true)
            // Mustache spells out every section's value only to see whether it is empty.
            .withFormatter(
                value ->
                    value instanceof Record || value instanceof Map
                        ? "a section"
                        : value.toString())
            .withLoader(PageReport::template)
            .loadTemplate("page");
    Files.write(file, template.execute(model(run)).getBytes(UTF_8));
  }

  private static Reader template(String name) {
    return new InputStreamReader(
        Objects.requireNonNull(PageReport.class.getResourceAsStream(name + ".mustache")), UTF_8);
  }

  private Map<String, Object> model(RunSummary run) throws IOException {
    Story story = run.agenda().story();
    Map<String, Object> model = new HashMap<>();
    model.put(
        "tone", story.news() > 0 ? "failed" : Wording.needsAttention(story) ? "warnings" : "pass");
    model.put("headline", Wording.headline(run));
    model.put("byline", Shown.sentence(Wording.byline(run)));
    model.put("counts", Wording.statuses(run) + " " + Wording.changes(run));
    model.put("notes", Wording.notes(run).stream().map(Printable::escape).toList());
    model.put(
        "tiles",
        Wording.LEADING.stream()
            .map(
                topic ->
                    Map.of(
                        "id",
                        id(topic),
                        "label",
                        topic.label(),
                        "count",
                        Words.grouped(story.count(topic)),
                        "any",
                        story.count(topic) > 0))
            .toList());
    putFiles(model);
    putNights(model, run);
    model.put("news", lists(run, Topic.NEW, Topic.LOST, Topic.NOTICE));
    model.put(
        "advice",
        TodoText.advice(
            Stream.of(Topic.values()).filter(Topic::needsSomeone).map(story::get).toList()));
    model.put("owners", Statistics.byOwner(run).map(Shown::section).stream().toList());
    model.put("lists", laterLists(run));
    model.put(
        "folders", run.folders().count() > 1 ? Shown.section(Statistics.byFolder(run)) : false);
    model.put("jobSections", run.extras().sections().stream().map(Shown::section).toList());
    model.put("changes", changes.cards(run));
    model.put("hasChanges", !changes.cards(run).isEmpty());
    model.put("statistics", Shown.section(Statistics.byProblem(run)));
    model.put(
        "timePlots",
        plots.entrySet().stream()
            .map(plot -> plot.getValue().figure(Shown.path(plot.getKey())))
            .toList());
    model.put(
        "facts",
        Wording.facts(run).entrySet().stream()
            .map(fact -> Map.of("label", fact.getKey(), "value", Shown.sentence(fact.getValue())))
            .toList());
    return model;
  }

  private static List<Map<String, Object>> lists(RunSummary run, Topic... topics) {
    Story story = run.agenda().story();
    return Stream.of(topics)
        .filter(topic -> story.count(topic) > 0)
        .map(
            topic ->
                TodoCards.of(
                    id(topic),
                    Wording.heading(run, topic, story.get(topic)),
                    story.get(topic),
                    topic.needsSomeone()))
        .toList();
  }

  private static List<Map<String, Object>> laterLists(RunSummary run) {
    List<Map<String, Object>> lists = new ArrayList<>(lists(run, Topic.OLD));
    TodoList lost = run.past().lost();
    if (lost.total() > 0) {
      lists.add(
          TodoCards.of(
              "lost-before",
              "Lost earlier this week: " + Words.grouped(lost.total()),
              lost,
              false));
    }
    lists.addAll(lists(run, Topic.KNOWN, Topic.FIXED, Topic.MOVED, Topic.WARNED, Topic.UNCHECKED));
    return lists;
  }

  private void putFiles(Map<String, Object> model) throws IOException {
    List<String> files =
        Folders.list(file.resolveSibling(".")).stream()
            .map(other -> other.getFileName().toString())
            .sorted()
            .toList();
    model.put("workbook", files.contains("results.xlsx"));
    model.put("csvFiles", files.stream().filter(name -> name.matches("\\w+\\.csv")).toList());
  }

  private static String id(Topic topic) {
    return topic.label().replace(' ', '-');
  }

  private static void putNights(Map<String, Object> model, RunSummary run) {
    List<Day> days = Day.upTo(run);
    long highest = Math.max(1, days.stream().mapToLong(Day::failures).max().orElseThrow());
    model.put("nightsTitle", run.past().nights().isEmpty() ? "" : Day.caption(run, days));
    model.put(
        "nights",
        days.stream()
            .map(
                day ->
                    Map.of(
                        "style",
                        day.missed()
                            ? "missed"
                            : day.night() == null
                                ? "before"
                                : day.failures() == 0 ? "pass" : "failed",
                        "height",
                        100 * day.failures() / highest,
                        "count",
                        day.night() == null
                            ? ""
                            : day.failures() < 1000
                                ? Long.toString(day.failures())
                                : Chart.compact(day.failures() / 1000 * 1000),
                        "day",
                        day.date().getDayOfMonth(),
                        "month",
                        day.month(days),
                        "tooltip",
                        day.date()
                            + ": "
                            + (day.night() == null
                                ? "no run"
                                : Words.grouped(day.failures())
                                    + " of "
                                    + Words.grouped(day.night().cases())
                                    + " failed")))
            .toList());
  }
}
