package org.nightsolve.internal.report;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.store.RunIds;

/** Times as people see them: in the machine's zone. What scripts read stays in UTC. */
public final class Dates {
  private Dates() {}

  public static LocalDate day(Instant instant) {
    return LocalDate.ofInstant(instant, ZoneId.systemDefault());
  }

  /** The day on which a run started; null if there is no id, or it is none. */
  public static @Nullable LocalDate ofRun(@Nullable String id) {
    Instant start = id == null ? null : RunIds.start(id);
    return start == null ? null : day(start);
  }

  /** How many days before this time a run started; 0 if there is none. */
  public static long age(@Nullable String runId, Instant now) {
    LocalDate since = ofRun(runId);
    return since == null ? 0 : Math.max(0, ChronoUnit.DAYS.between(since, day(now)));
  }

  /** "2027-01-04 04:00". */
  public static String time(Instant instant) {
    return LocalDateTime.ofInstant(instant, ZoneId.systemDefault())
        .truncatedTo(ChronoUnit.MINUTES)
        .toString()
        .replace('T', ' ');
  }
}
