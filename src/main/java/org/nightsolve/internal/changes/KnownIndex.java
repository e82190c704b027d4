package org.nightsolve.internal.changes;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nightsolve.internal.base.Names;
import org.nightsolve.internal.row.KnownFailure;

/**
 * Finds the {@code [[known]]} tables of one file that cover a path, without trying every glob. Each
 * is filed under a piece of plain text that a path must hold to match it.
 */
final class KnownIndex {
  private final List<KnownFailure> entries;
  private final Map<String, List<Integer>> byPiece = new HashMap<>();
  private final Set<Integer> lengths = new HashSet<>();

  KnownIndex(List<KnownFailure> entries) {
    this.entries = entries;
    Map<String, Long> uses =
        entries.stream()
            .flatMap(KnownIndex::pieces)
            .collect(Collectors.groupingBy(piece -> piece, Collectors.counting()));
    for (int i = 0; i < entries.size(); i++) {
      String rarest =
          pieces(entries.get(i))
              .min(Comparator.comparing(piece -> uses.getOrDefault(piece, 0L)))
              .orElse("");
      byPiece.computeIfAbsent(rarest, unused -> new ArrayList<>()).add(i);
      lengths.add(rarest.length());
    }
  }

  int size() {
    return entries.size();
  }

  /** In the file's order. A glob may name folders above the root from which the path starts. */
  List<KnownFailure> covering(Path root, String path) {
    String whole = Names.folded(root + "/" + path);
    Set<Integer> candidates = new TreeSet<>();
    for (int length : lengths) {
      for (int start = 0; start <= (length == 0 ? 0 : whole.length() - length); start++) {
        candidates.addAll(byPiece.getOrDefault(whole.substring(start, start + length), List.of()));
      }
    }
    return candidates.stream()
        .map(entries::get)
        .filter(entry -> entry.covers().test(path))
        .toList();
  }

  /** The text between its wildcards, up to the first bracket, brace or escape. */
  private static Stream<String> pieces(KnownFailure entry) {
    String plain =
        Names.folded(entry.glob())
            .replaceFirst("(?s)[\\[{\\\\].*", "")
            .replaceAll("^\\.?/|/+$", "");
    return Stream.of(plain.split("/?[*?]+/?", -1)).filter(piece -> !piece.isEmpty());
  }
}
