package org.nightsolve.internal.report;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.store.Night;

/**
 * A day of the local calendar, as the page and the workbook draw it.
 *
 * @param night the job's last run of that day, if it had one
 * @param missed whether it had none, though it had run before
 */
public record Day(LocalDate date, @Nullable Night night, boolean missed) {
  public static final int SHOWN = 30;

  /** The last thirty, which end with the run's own. */
  public static List<Day> upTo(RunSummary run) {
    TreeMap<LocalDate, Night> nights = new TreeMap<>();
    Stream.concat(run.past().nights().stream(), Stream.of(run.night()))
        .forEach(night -> nights.put(Dates.day(night.start()), night));
    LocalDate today = Dates.day(run.info().start());
    return today
        .minusDays(SHOWN - 1)
        .datesUntil(today.plusDays(1))
        .map(
            date ->
                new Day(
                    date,
                    nights.get(date),
                    !nights.containsKey(date) && date.isAfter(nights.firstKey())))
        .toList();
  }

  /** "Failing cases in the last 30 nights; 2 nights had no run". */
  public static String caption(RunSummary run, List<Day> days) {
    long missed = days.stream().filter(Day::missed).count();
    return "Failing "
        + run.vocabulary().row()
        + "s in the last "
        + SHOWN
        + " nights"
        + (missed == 0 ? "" : "; " + Words.count(missed, "night") + " had no run");
  }

  public long failures() {
    return night == null ? 0 : night.failures();
  }

  /** "Dec" for the first of these days and the first of a month; else empty. */
  public String month(List<Day> days) {
    return date.equals(days.get(0).date) || date.getDayOfMonth() == 1
        ? StringUtils.capitalize(date.getMonth().name().substring(0, 3).toLowerCase(Locale.ROOT))
        : "";
  }
}
