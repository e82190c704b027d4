package org.nightsolve.internal.builtin.catalog;

import java.util.List;
import java.util.Optional;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.atoms.AtomsProblem;
import org.nightsolve.internal.builtin.boss.BossProblem;
import org.nightsolve.internal.builtin.mutalisk.MutaliskProblem;
import org.nightsolve.internal.builtin.parse.Opening;
import org.nightsolve.internal.builtin.towers.TowersProblem;

/** All problems. A new one needs a line here, and nothing else outside its own package. */
public final class Catalog {
  /** Where the first lines of a file suit several problems, the earlier one here has it. */
  public static final List<BuiltinProblem> PROBLEMS =
      List.of(new TowersProblem(), new BossProblem(), new AtomsProblem(), new MutaliskProblem());

  private Catalog() {}

  public static List<String> ids() {
    return PROBLEMS.stream().map(BuiltinProblem::id).toList();
  }

  /** The problem with this id, in any case. The exception for an unknown one lists them all. */
  public static BuiltinProblem byId(String id) {
    for (BuiltinProblem problem : PROBLEMS) {
      if (problem.id().equalsIgnoreCase(id)) {
        return problem;
      }
    }
    throw new IllegalArgumentException(
        "expected one of " + String.join(", ", ids()) + ", found " + Printable.quote(id));
  }

  /** Whether it gets the files that suit no other problem, which makes it a poor guess. */
  public static boolean isLastResort(BuiltinProblem problem) {
    return problem.equals(PROBLEMS.get(PROBLEMS.size() - 1));
  }

  static Optional<BuiltinProblem> byOpening(Opening opening) {
    for (BuiltinProblem problem : PROBLEMS) {
      if (problem.opensLike(opening)) {
        return Optional.of(problem);
      }
    }
    return Optional.empty();
  }
}
