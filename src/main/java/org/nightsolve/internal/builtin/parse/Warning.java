package org.nightsolve.internal.builtin.parse;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Position;

/** Something unusual in a file that was read all the same, at its first occurrence. */
public record Warning(Kind kind, @Nullable Position position, String message) {
  /** The labels stand in reports, and never change. */
  public enum Kind {
    ENCODING,
    PUNCTUATION,
    TEXT_SKIPPED,
    BEYOND_JUDGE_LIMITS;

    private final String label = name().toLowerCase(Locale.ROOT).replace('_', '-');

    public String label() {
      return label;
    }
  }

  /** The distinct labels of some warnings, in the order of their kinds. */
  public static List<String> labels(List<Warning> warnings) {
    return warnings.isEmpty()
        ? List.of()
        : warnings.stream().map(Warning::kind).distinct().sorted().map(Kind::label).toList();
  }

  /** Refuses a file that has any warning, as {@code --strict} asks. */
  public static void refuseAny(List<Warning> warnings) throws InvalidInputException {
    if (!warnings.isEmpty()) {
      Warning first = warnings.get(0);
      throw new InvalidInputException(
          ErrorCode.STRICT,
          first.position,
          "--strict allows no warning, and this is " + first.kind.label() + ": " + first.message);
    }
  }
}
