package org.nightsolve.internal.report.workbook;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Spool;
import org.nightsolve.internal.changes.Todo;
import org.nightsolve.internal.changes.TodoList;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.report.Dates;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.report.TableWriter;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.report.Wording;

/** The lines of the sheets that tell the night's story, and have no CSV file. */
final class StorySheets {
  static final String TO_DO = "To do";
  static final String OWNERS = "Owners";

  /** The topics with a sheet of their own. */
  static final List<Topic> APART = List.of(Topic.LOST, Topic.UNCHECKED, Topic.MOVED);

  static final List<String> TO_DO_COLUMNS =
      List.of("owner", "path", "cause", "age_days", "failing_since", "state", "kind", "what_to_do");
  static final List<String> APART_COLUMNS = List.of("owner", "path", "cause", "files", "night");
  static final List<String> OWNER_COLUMNS =
      Stream.concat(Stream.of("owner", "cases"), Wording.BY_OWNER.stream().map(Topic::label))
          .toList();

  private StorySheets() {}

  /** The sheet that lists a topic. */
  static String nameOf(Topic topic) {
    return APART.contains(topic)
        ? StringUtils.capitalize(topic.label())
        : topic == Topic.FIXED ? Tables.CHANGES.name() : TO_DO;
  }

  static void toDo(TableWriter sheet, RunSummary run, Map<Topic, Spool<Todo>> todos)
      throws IOException {
    Instant now = run.info().start();
    for (Topic topic :
        List.of(Topic.NEW, Topic.LOST, Topic.NOTICE, Topic.OLD, Topic.KNOWN, Topic.WARNED)) {
      Objects.requireNonNull(todos.get(topic))
          .forEach(
              todo ->
                  sheet.write(
                      new @Nullable Object[] {
                        todo.owner(),
                        todo.location(),
                        todo.message(),
                        topic == Topic.WARNED ? null : Dates.age(todo.since(), now),
                        topic == Topic.WARNED
                            ? null
                            : Objects.requireNonNullElse(todo.since(), run.info().id()),
                        topic,
                        todo.label(),
                        topic.needsSomeone() ? todo.advice() : null
                      }));
    }
  }

  static void owners(TableWriter sheet, RunSummary run) throws IOException {
    for (RunSummary.Owner owner : run.owners()) {
      sheet.write(Wording.cells(owner));
    }
  }

  /** The losses of the last week follow tonight's. */
  static void apart(TableWriter sheet, Topic topic, RunSummary run, Map<Topic, Spool<Todo>> todos)
      throws IOException {
    IOConsumer<Todo> line =
        todo ->
            sheet.write(
                new @Nullable Object[] {
                  todo.owner(),
                  todo.location(),
                  todo.message(),
                  todo.count(),
                  Dates.ofRun(Objects.requireNonNullElse(todo.since(), run.info().id()))
                });
    Objects.requireNonNull(todos.get(topic)).forEach(line);
    for (TodoList.Group group :
        topic == Topic.LOST ? run.past().lost().groups() : List.<TodoList.Group>of()) {
      for (Todo todo : group.first(Integer.MAX_VALUE)) {
        line.accept(todo);
      }
    }
  }
}
