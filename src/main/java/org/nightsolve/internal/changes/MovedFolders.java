package org.nightsolve.internal.changes;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.row.Change;

/** Sums up the files that moved, so that a renamed folder is one move. */
public final class MovedFolders {
  /** The paths of a folder end in a slash. */
  public record Move(String from, String to, @Nullable String owner, long files) {}

  private final Predicate<String> remains;
  private final IOConsumer<Move> moves;
  private final Map<List<String>, Move> folders = new LinkedHashMap<>();

  /** A folder that {@code remains}, as it still holds a test, has not moved. */
  public MovedFolders(Predicate<String> remains, IOConsumer<Move> moves) {
    this.remains = remains;
    this.moves = moves;
  }

  public void add(Change change) throws IOException {
    if (change.movedTo() == null || (change.caseNumber() != null && change.caseNumber() > 1)) {
      return;
    }
    String from = change.path();
    String to = change.movedTo();
    while (from.contains("/")
        && to.contains("/")
        && PathParts.name(from).equals(PathParts.name(to))
        && !remains.test(PathParts.parent(from))) {
      from = PathParts.parent(from);
      to = PathParts.parent(to);
    }
    if (from.equals(change.path())) {
      moves.accept(new Move(from, to, change.owner(), 1));
    } else {
      folders.merge(
          List.of(from, to),
          new Move(from + "/", to + "/", change.owner(), 1),
          (first, next) -> new Move(first.from, first.to, first.owner, first.files + 1));
    }
  }

  public void finish() throws IOException {
    for (Move move : folders.values()) {
      moves.accept(move);
    }
  }
}
