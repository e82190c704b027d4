package org.nightsolve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.builtin.catalog.ProblemHints;
import org.nightsolve.internal.builtin.catalog.SolvedFile;
import org.nightsolve.internal.builtin.parse.Warning;
import org.nightsolve.internal.files.FileBytes;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.ProblemBy;

/**
 * Solves instances of the problems {@code towers}, {@code boss}, {@code atoms} and {@code
 * mutalisk}, exactly as the command {@code nightsolve solve} does.
 *
 * <pre>{@code
 * Solution solution = Nightsolve.solveText("3\n12 10 4\n");
 * solution.problem(); // "mutalisk"
 * solution.answers(); // [2]
 * }</pre>
 *
 * <p>The methods are thread-safe. They work on the calling thread, and neither log, print nor exit.
 */
public final class Nightsolve {
  private Nightsolve() {}

  /**
   * Solves a file. Its problem is the one that its name or its folder's name mentions, or else the
   * one that its first lines point to.
   *
   * @param file the instance file
   * @return its answers
   * @throws InvalidInstanceException if the file cannot be read, or is not a valid instance
   */
  public static Solution solve(Path file) throws InvalidInstanceException {
    return solve(() -> FileBytes.read(file), ProblemHints.of(file));
  }

  /**
   * Solves a file of a known problem.
   *
   * @param file the instance file
   * @param problem the problem's id, such as {@code "towers"}
   * @return its answers
   * @throws InvalidInstanceException if the file cannot be read, or is not a valid instance
   * @throws IllegalArgumentException if there is no such problem
   */
  public static Solution solve(Path file, String problem) throws InvalidInstanceException {
    return solve(() -> FileBytes.read(file), given(problem));
  }

  /**
   * Solves a text, as the problem that its first lines point to.
   *
   * @param text what an instance file would hold
   * @return its answers
   * @throws InvalidInstanceException if the text is not a valid instance
   */
  public static Solution solveText(String text) throws InvalidInstanceException {
    return solve(() -> text.getBytes(UTF_8), ProblemHints.NONE);
  }

  /**
   * Solves a text of a known problem.
   *
   * @param text what an instance file would hold
   * @param problem the problem's id, such as {@code "towers"}
   * @return its answers
   * @throws InvalidInstanceException if the text is not a valid instance
   * @throws IllegalArgumentException if there is no such problem
   */
  public static Solution solveText(String text, String problem) throws InvalidInstanceException {
    return solve(() -> text.getBytes(UTF_8), given(problem));
  }

  private static ProblemHints given(String problem) {
    return ProblemHints.of(Catalog.byId(problem), ProblemBy.OPTION);
  }

  private static Solution solve(Bytes content, ProblemHints hints) throws InvalidInstanceException {
    try {
      SolvedFile solved = hints.read(content.bytes(), Deadline.NONE).solve(Deadline.NONE);
      return new Solution(
          solved.problem().id(), solved.answers(), Warning.labels(solved.warnings()));
    } catch (InvalidInputException invalid) {
      throw new InvalidInstanceException(invalid);
    } catch (OutOfMemoryError e) {
      throw new InvalidInstanceException(InvalidInputException.tooLargeForHeap());
    }
  }

  private interface Bytes {
    byte[] bytes() throws InvalidInputException;
  }
}
