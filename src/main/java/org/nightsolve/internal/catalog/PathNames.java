package org.nightsolve.internal.catalog;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.text.Names;

/** Finds the problems that a path names. */
public final class PathNames {
  private static final Map<String, Problem> BY_WORD = new HashMap<>();

  static {
    for (Problem problem : Catalog.PROBLEMS) {
      for (String word : problem.words()) {
        BY_WORD.put(word, problem);
      }
    }
  }

  private PathNames() {}

  /** The problems that a lone file's name and its folder's name point to, nearest first. */
  public static List<Problem> of(Path file) {
    Path path = file.toAbsolutePath().normalize();
    List<Problem> named = List.of();
    for (int i = Math.max(0, path.getNameCount() - 2); i < path.getNameCount(); i++) {
      named = below(named, path.getName(i).toString());
    }
    return named;
  }

  /** The problems named by a file or folder of this name and by those above it, nearest first. */
  public static List<Problem> below(List<Problem> namedAbove, String name) {
    String folded = Names.folded(name);
    List<Problem> named = namedAbove;
    List<String> pieces = Names.split(folded);
    for (int i = 1; i < pieces.size(); i += 2) {
      Problem problem = BY_WORD.get(pieces.get(i));
      if (problem != null) {
        named = withNearest(problem, named);
      }
    }
    if (!Names.isAscii(folded)) {
      String letters = folded.replaceAll("\\P{L}", "");
      for (Problem problem : Catalog.PROBLEMS) {
        if (letters.contains(problem.koreanTitle())) {
          named = withNearest(problem, named);
        }
      }
    }
    return named;
  }

  private static List<Problem> withNearest(Problem nearest, List<Problem> others) {
    List<Problem> named = new ArrayList<>(others);
    named.remove(nearest);
    named.add(0, nearest);
    return named;
  }
}
