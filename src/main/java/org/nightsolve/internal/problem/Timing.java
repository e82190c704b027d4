package org.nightsolve.internal.problem;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/**
 * How a package's time limit relates to its solutions.
 *
 * @param acceptedMargin the limit is at least this many times the slowest execution that must fit
 * @param slowMargin a solution that must be too slow takes at least this many times the limit
 * @param resolution a derived limit is a multiple of this
 */
public record Timing(double acceptedMargin, double slowMargin, Duration resolution) {
  /** The new format's defaults. */
  public static final Timing USUAL = new Timing(2, 1.5, Duration.ofSeconds(1));

  /** The least multiple of the resolution that leaves the slowest execution its margin. */
  public Duration limitFor(Duration slowest) {
    return resolution.multipliedBy(
        Math.max(1, (times(slowest, acceptedMargin).toNanos() - 1) / resolution.toNanos() + 1));
  }

  public static Duration times(Duration time, double factor) {
    return Duration.ofNanos(Math.round(time.toNanos() * factor));
  }

  /** The time limit for a program in a language, for settings that have one. */
  public static Duration limit(Settings settings, String language) {
    Map<String, Double> factors = settings.get(Settings.TIME_FACTOR);
    String name = language.toLowerCase(Locale.ROOT);
    return times(
        settings.get(Settings.TIME_LIMIT),
        factors.getOrDefault(
            name, factors.getOrDefault(StringUtils.substringBefore(name, " "), 1.0)));
  }
}
