package org.nightsolve.internal.format.icpc;

import java.util.Locale;

/**
 * Something that is wrong with a package as a whole.
 *
 * @param message names the file, from the package's folder, and the line where there is one
 */
public record Finding(Kind kind, String message, boolean preventsJudging) {
  /** The first two fail the package; the others are warnings. The labels stand in reports. */
  public enum Kind {
    UNSUPPORTED,
    BAD_PACKAGE,
    NO_VALIDATOR,
    UNKNOWN_FOLDER,
    LINK_OUTSIDE,
    UNKNOWN_KEY,
    DUPLICATE_TESTS,
    TIGHT_TIME_LIMIT,
    FRAGILE_VALIDATOR,
    FULL_SCORE,
    NO_COMPILER,
    LAX_VALIDATOR,
    BELOW_FULL_SCORE,
    BAD_NAME,
    BAD_METADATA,
    FILE_FORM,
    NO_SAMPLE;

    public boolean isWarning() {
      return this != UNSUPPORTED && this != BAD_PACKAGE;
    }

    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Finding of(String message) {
      return new Finding(this, message, false);
    }

    /** One after which no output can be judged. */
    public Finding preventingJudging(String message) {
      return new Finding(this, message, true);
    }
  }
}
