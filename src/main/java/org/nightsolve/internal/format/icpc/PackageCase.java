package org.nightsolve.internal.format.icpc;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Hashed;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.problem.TestCase;

/**
 * An input below {@code data/}, which may be there to test a validator.
 *
 * @param output the {@code .out} file, if there is one
 * @param linked whether the input is reached through a link, and so is a copy on purpose
 * @param showsAnswer whether teams are shown its answer file, which must then be a right output.
 *     Any other may be a hint for the validator
 */
public record PackageCase(
    TestCase test, @Nullable Hashed output, boolean linked, boolean showsAnswer) {

  /** What a test is for, which its folder below {@code data/} tells. */
  public enum Purpose {
    SAMPLE,
    SECRET,
    INVALID_INPUT,
    INVALID_OUTPUT,
    VALID_OUTPUT;

    /** Drafts of the format had the last three in the plural. */
    static Optional<Purpose> of(String folder) {
      String singular = folder.replaceFirst("puts$", "put");
      return Stream.of(values())
          .filter(purpose -> purpose.name().toLowerCase(Locale.ROOT).equals(singular))
          .findFirst();
    }

    /** Whether submissions are run on it. */
    public boolean isJudged() {
      return this == SAMPLE || this == SECRET;
    }
  }

  public Purpose purpose() {
    return Purpose.of(PathParts.top(test.name())).orElseThrow();
  }
}
