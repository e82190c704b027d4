package org.nightsolve.internal.row;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How a row differs from the previous run.
 *
 * @param caseNumber null for a whole file
 * @param cause null for a row that is new or removed
 * @param before null for a new row
 * @param after null for a removed row
 * @param movedFrom on a new row, the path that its file has left
 * @param movedTo on a removed row, the path that its file has now
 */
public record Change(
    String path,
    @Nullable Integer caseNumber,
    Kind kind,
    @Nullable Cause cause,
    @Nullable State before,
    @Nullable State after,
    @Nullable String owner,
    @Nullable String movedFrom,
    @Nullable String movedTo)
    implements Serializable {

  /** The same change, of a file that came from the other path or went to it. */
  public Change moved(String other) {
    return new Change(
        path,
        caseNumber,
        kind,
        cause,
        before,
        after,
        owner,
        kind == Kind.NEW ? other : null,
        kind == Kind.REMOVED ? other : null);
  }

  public boolean isMove() {
    return movedFrom != null || movedTo != null;
  }

  /** Whether both runs have the row, with different scores or a score in only one. */
  public boolean movesScore() {
    if (before == null || after == null) {
      return false;
    }
    Comparator<@Nullable BigDecimal> byValue = Comparator.nullsFirst(BigDecimal::compareTo);
    return byValue.compare(before.score, after.score) != 0;
  }

  /** A row in one of the two runs. */
  public record State(Status status, @Nullable Answer answer, @Nullable BigDecimal score)
      implements Serializable {}

  /** The labels stand in reports, and never change. */
  public enum Kind {
    REGRESSED,
    FIXED,
    CHANGED,
    NEW,
    REMOVED,
    SAME;

    private final String label = name().toLowerCase(Locale.ROOT);

    public String label() {
      return label;
    }
  }

  /**
   * What differs: the file's bytes, else its expected answer, else whatever computed the answer.
   */
  public enum Cause {
    INPUT,
    EXPECTED,
    TOOL;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
