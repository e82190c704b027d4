package org.nightsolve.internal.builtin.catalog;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.Names;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.ProblemBy;

/**
 * What is known of a file's problem before it is read.
 *
 * @param named the problems that it is said to be, nearest first; none for another problem's file
 * @param namedBy who says so, or {@code CONTENT} where nobody does
 * @param numbered the problems whose judge's number stands in its path, nearest first
 */
public record ProblemHints(
    List<BuiltinProblem> named, ProblemBy namedBy, List<BuiltinProblem> numbered) {
  public static final ProblemHints NONE = new ProblemHints(List.of(), ProblemBy.CONTENT, List.of());

  /** For a folder whose {@code testset.toml} says that it holds none of our problems. */
  public static final ProblemHints OTHER =
      new ProblemHints(List.of(), ProblemBy.TESTSET, List.of());

  private static final Map<String, BuiltinProblem> BY_WORD = new HashMap<>();
  private static final int SHORTEST_WORD = 4;

  static {
    for (BuiltinProblem problem : Catalog.PROBLEMS) {
      for (String word : problem.title().words()) {
        BY_WORD.put(word, problem);
      }
      for (int number : problem.title().judgeNumbers()) {
        BY_WORD.put(Integer.toString(number), problem);
      }
    }
  }

  public static ProblemHints of(BuiltinProblem problem, ProblemBy namedBy) {
    return new ProblemHints(List.of(problem), namedBy, List.of());
  }

  /** What a lone file's name and its folder's name point to. */
  public static ProblemHints of(Path file) {
    Path path = file.toAbsolutePath().normalize();
    ProblemHints hints = NONE;
    for (int i = Math.max(0, path.getNameCount() - 2); i < path.getNameCount(); i++) {
      hints = hints.below(path.getName(i).toString());
    }
    return hints;
  }

  public boolean isOtherProblem() {
    return namedBy == ProblemBy.TESTSET && named.isEmpty();
  }

  /** How the problem of a file that {@link #read} accepted was told. */
  public ProblemBy told(BuiltinProblem problem) {
    return named.isEmpty() && numbered.contains(problem) ? ProblemBy.PATH : namedBy;
  }

  /** Reads a file as its named problem, else as a numbered one that accepts it, else by a guess. */
  public ParsedFile read(byte[] bytes, Deadline deadline) throws InvalidInputException {
    if (!named.isEmpty() || numbered.isEmpty()) {
      return ParsedFile.read(bytes, named, deadline);
    }
    try {
      return ParsedFile.read(bytes, numbered, deadline);
    } catch (InvalidInputException asNumbered) {
      try {
        return ParsedFile.read(bytes, List.of(), deadline);
      } catch (InvalidInputException asGuessed) {
        BuiltinProblem likely = numbered.get(0);
        throw likely.id().equals(asGuessed.problem())
            ? asGuessed
            : asGuessed.reworded(
                asGuessed.reason()
                    + "; its path has the number of "
                    + likely.id()
                    + ", which refuses it too: "
                    + asNumbered.reason());
      }
    }
  }

  /** Adds what a file or folder of this name points to. A path never overrules what was stated. */
  public ProblemHints below(String name) {
    if (namedBy == ProblemBy.OPTION || namedBy == ProblemBy.TESTSET) {
      return this;
    }
    String folded = Names.folded(name);
    ProblemHints hints = this;
    for (int start = 0, end; start < folded.length(); start = end) {
      boolean isNumber = isDigit(folded.charAt(start));
      end = runEnd(folded, start);
      while (isNumber && start < end && folded.charAt(start) == '0') {
        start++;
      }
      BuiltinProblem problem =
          end - start < SHORTEST_WORD ? null : BY_WORD.get(folded.substring(start, end));
      if (problem != null) {
        hints =
            isNumber
                ? new ProblemHints(hints.named, hints.namedBy, first(problem, hints.numbered))
                : hints.naming(problem);
      }
    }
    if (!Names.isAscii(folded)) {
      String letters = folded.replaceAll("\\P{L}", "");
      for (BuiltinProblem problem : Catalog.PROBLEMS) {
        if (letters.contains(problem.title().koreanTitle())) {
          hints = hints.naming(problem);
        }
      }
    }
    return hints;
  }

  /** The end of the digits or letters that start here, or of one other character. */
  private static int runEnd(String name, int start) {
    int end = start;
    boolean digits = isDigit(name.charAt(start));
    while (end < name.length()
        && (digits ? isDigit(name.charAt(end)) : Character.isLetter(name.charAt(end)))) {
      end++;
    }
    return Math.max(end, start + 1);
  }

  private static boolean isDigit(char character) {
    return character >= '0' && character <= '9';
  }

  private ProblemHints naming(BuiltinProblem problem) {
    return new ProblemHints(first(problem, named), ProblemBy.PATH, numbered);
  }

  private static List<BuiltinProblem> first(BuiltinProblem nearest, List<BuiltinProblem> others) {
    List<BuiltinProblem> problems = new ArrayList<>(others);
    problems.remove(nearest);
    problems.add(0, nearest);
    return problems;
  }
}
