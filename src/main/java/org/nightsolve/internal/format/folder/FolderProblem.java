package org.nightsolve.internal.format.folder;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.nightsolve.internal.problem.Group;
import org.nightsolve.internal.problem.Part;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.Scoring;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.problem.Timing;

/** Makes a problem of a folder's tests. Each folder with {@code points} is a group. */
public final class FolderProblem {
  private FolderProblem() {}

  /** The tests are in path order. */
  public static Problem of(
      String name, List<FoundTest> found, Function<FoundTest, TestCase> resolved) {
    return new Problem(
        name,
        new Group("", ".", new Scoring.Points(0, false), parts(found, 0, resolved)),
        found.stream().anyMatch(test -> !test.testset().points().isEmpty()),
        Timing.USUAL,
        List.of(),
        Map.of());
  }

  /** For tests that have their outermost {@code depth} folders with points in common. */
  private static List<Part> parts(
      List<FoundTest> found, int depth, Function<FoundTest, TestCase> resolved) {
    List<Part> parts = new ArrayList<>();
    for (int from = 0, to; from < found.size(); from = to) {
      List<Testset.Points> above = found.get(from).testset().points();
      to = from + 1;
      if (above.size() == depth) {
        parts.add(resolved.apply(found.get(from)));
        continue;
      }
      Testset.Points folder = above.get(depth);
      while (to < found.size() && found.get(to).testset().points().contains(folder)) {
        to++;
      }
      parts.add(
          new Group(
              folder.folder(),
              folder.folder(),
              new Scoring.Points(folder.points().doubleValue(), folder.byTest()),
              parts(found.subList(from, to), depth + 1, resolved)));
    }
    return parts;
  }
}
