package org.nightsolve.internal.format.icpc;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What {@code problem.yaml}, and DOMjudge's files beside it, say of a package.
 *
 * @param runnable false for a kind of problem whose submissions cannot be judged here
 * @param needsValidator whether it is interactive, or declares an output validator of its own
 * @param minimize whether the lowest score is the best
 * @param validatorFlags a legacy package's first arguments to every output validator
 * @param constants by {@code name} and by {@code name.variant}
 */
public record PackageSettings(
    Format format,
    boolean scoring,
    boolean interactive,
    boolean runnable,
    boolean needsValidator,
    boolean minimize,
    Timing timing,
    Resources resources,
    List<String> validatorFlags,
    Map<String, String> constants) {

  /** The versions of the format that differ in layout or rules. */
  public enum Format {
    LEGACY,
    DRAFT,
    V2025_09;

    public String label() {
      return this == V2025_09 ? "2025-09" : name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * How the time limit comes about.
   *
   * @param given null where the limit is derived from the submissions
   * @param acceptedMargin the limit is at least this many times the slowest run that must fit
   * @param slowMargin a submission that must be too slow takes at least this many times the limit
   * @param resolution a derived limit is a multiple of this
   */
  public record Timing(
      @Nullable Duration given, double acceptedMargin, double slowMargin, Duration resolution) {}

  /**
   * The other limits.
   *
   * @param codeKib the most that a submission's files may hold; infinite unless the package says
   */
  public record Resources(
      int memoryMib,
      int outputMib,
      double codeKib,
      Duration validationTime,
      int validationMemoryMib) {}
}
