package org.nightsolve.internal.format.icpc;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Timing;

/**
 * What {@code problem.yaml}, and DOMjudge's files beside it, say of a package.
 *
 * @param needsValidator whether it is interactive, or declares an output validator of its own
 * @param minimize whether the lowest score is the best
 * @param limits of every test
 * @param validatorScores whether a legacy package declares that its output validator gives scores
 * @param validatorFlags a legacy package's first arguments to every output validator
 * @param constants by {@code name} and by {@code name.variant}
 */
public record PackageSettings(
    Format format,
    boolean scoring,
    boolean interactive,
    boolean needsValidator,
    boolean minimize,
    Timing timing,
    Settings limits,
    boolean validatorScores,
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
}
