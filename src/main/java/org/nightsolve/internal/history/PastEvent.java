package org.nightsolve.internal.history;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.changes.Event;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.Table;

/** A line of {@code events.csv}: its run, and then the cells of a change. */
record PastEvent(List<String> cells) {
  private static final List<String> COLUMNS =
      Stream.concat(Stream.of("run", "start", "job", "owner"), Tables.CHANGES.columns().stream())
          .distinct()
          .toList();
  private static final int PATH = COLUMNS.indexOf("path");
  private static final int CHANGE = COLUMNS.indexOf("change");
  private static final Pattern NEGATIVE =
      Pattern.compile("-[1-9]\\d*(\\.\\d+)?|-0\\.\\d*[1-9]\\d*");
  private static final Map<String, Topic> TOPICS =
      Map.of(
          "new",
          Topic.NEW,
          "regressed",
          Topic.NEW,
          "fixed",
          Topic.FIXED,
          "lost",
          Topic.LOST,
          "moved",
          Topic.MOVED);

  static final HistoryFile<PastEvent> FILE =
      new HistoryFile<>(
          new Table<>("Events", COLUMNS, Table.Place.CSV, PastEvent::toCells), PastEvent::new);

  PastEvent {
    Validate.isTrue(TOPICS.containsKey(cells.get(CHANGE)));
  }

  static PastEvent of(String run, Instant start, String job, Event event) {
    Change change = event.change();
    List<String> cells =
        new ArrayList<>(
            List.of(run, start.toString(), job, Objects.requireNonNullElse(change.owner(), "")));
    // The last cell of a change is its owner again.
    for (Object cell :
        Arrays.asList(Tables.CHANGES.cells(change)).subList(0, COLUMNS.size() - cells.size())) {
      cells.add(cell == null ? "" : Table.text(cell));
    }
    cells.set(
        CHANGE,
        change.kind() == Change.Kind.REGRESSED ? change.kind().label() : event.topic().label());
    if (event.goneFolder() != null) {
      cells.set(COLUMNS.indexOf("cause"), event.goneFolder() + "/");
    }
    return new PastEvent(cells);
  }

  String get(String column) {
    return cells.get(COLUMNS.indexOf(column));
  }

  String run() {
    return cells.get(0);
  }

  String path() {
    return cells.get(PATH);
  }

  @Nullable String owner() {
    return StringUtils.defaultIfEmpty(get("owner"), null);
  }

  Topic topic() {
    return Objects.requireNonNull(TOPICS.get(cells.get(CHANGE)));
  }

  /** Its path, with the case unless that is the first. */
  String location() {
    return path()
        + (get("case").isEmpty() || get("case").equals("1") ? "" : ": case " + get("case"));
  }

  /** What happened, to follow the topic's label. */
  String details() {
    return switch (topic()) {
      case MOVED -> "from " + get("moved_from");
      case LOST ->
          switch (get("cause")) {
            case "expected" -> "its answer file is gone";
            case "input" -> "it was changed, and set aside";
            default -> "it is gone";
          };
      default ->
          (get("previous_status").isEmpty() ? "" : state("previous_") + " -> ")
              + state("")
              + switch (get("cause")) {
                case "input" -> "; the file changed";
                case "expected" -> "; what is expected of it changed";
                default -> "";
              };
    };
  }

  private String state(String prefix) {
    return get(prefix + "status")
        + (get(prefix + "answer").isEmpty() ? "" : " (" + get(prefix + "answer") + ")")
        + (get(prefix + "score").isEmpty() ? "" : ", score " + get(prefix + "score"));
  }

  /** As text, a negative answer would be marked like a formula. */
  private @Nullable Object[] toCells() {
    return cells.stream()
        .map(
            cell ->
                cell.startsWith("-") && NEGATIVE.matcher(cell).matches()
                    ? new BigDecimal(cell)
                    : cell)
        .toArray();
  }
}
