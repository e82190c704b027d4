package org.nightsolve.internal.job.audit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.builtin.catalog.ProblemHints;
import org.nightsolve.internal.files.FileNames;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.format.folder.Testset;

/**
 * Sees to it that each test of a repaired copy is read as its own problem. The copy lacks the
 * option, the input's name and the {@code testset.toml} above the input, any of which may have
 * named it in the original.
 */
final class CopiedNames {
  private final Path copy;
  private final Path target;

  /** The problems of the tests at or below each folder. */
  private final Map<Path, Set<BuiltinProblem>> problems = new HashMap<>();

  /** By folder, the stems of the tests that no path names. Folders come before those below them. */
  private final Map<Path, Map<String, BuiltinProblem>> unnamed = new TreeMap<>();

  private Path lastFolder = Path.of("");
  private List<BuiltinProblem> lastStated = List.of();

  /** The copy is being written in one folder, and will be the other. */
  CopiedNames(Path copy, Path target) {
    this.copy = copy;
    this.target = target;
  }

  /** A free path for a test, without its extension. */
  Path place(Path folder, String wanted, BuiltinProblem problem) throws IOException {
    List<BuiltinProblem> stated = stated(folder);
    if (!stated.isEmpty() && !stated.contains(problem)) {
      // No name overrules a testset.toml, so the test needs a folder with one of its own.
      Path own = Files.createDirectories(folder.resolve(problem.id()));
      state(own, problem);
      return free(own, wanted);
    }
    ProblemHints hints = ProblemHints.NONE;
    for (Path name : target.resolve(copy.relativize(folder)).resolve(wanted)) {
      hints = hints.below(name.toString());
    }
    boolean misleads =
        stated.isEmpty() && !hints.named().isEmpty() && !hints.named().get(0).equals(problem);
    Path stem = free(folder, misleads ? wanted + "-" + problem.id() : wanted);
    for (Path above = folder; above != null && above.startsWith(copy); above = above.getParent()) {
      problems.computeIfAbsent(above, unused -> new HashSet<>()).add(problem);
    }
    if (stated.isEmpty() && hints.named().isEmpty() && !hints.numbered().contains(problem)) {
      unnamed
          .computeIfAbsent(folder, unused -> new HashMap<>())
          .put(stem.getFileName().toString(), problem);
    }
    return stem;
  }

  /**
   * Names a folder of one problem in its {@code testset.toml}, and each test of a mixed one in its
   * file's name.
   */
  void nameTheRest() throws IOException {
    lastFolder = Path.of("");
    for (Map.Entry<Path, Map<String, BuiltinProblem>> tests : unnamed.entrySet()) {
      Path folder = tests.getKey();
      Set<BuiltinProblem> below = Objects.requireNonNull(problems.get(folder));
      if (below.size() > 1) {
        for (Map.Entry<String, BuiltinProblem> test : tests.getValue().entrySet()) {
          Path stem = free(folder, test.getKey() + "-" + test.getValue().id());
          for (String ending : List.of(".in", ".ans")) {
            Files.move(folder.resolve(test.getKey() + ending), Path.of(stem + ending));
          }
        }
      } else if (stated(folder).isEmpty()) {
        state(folder, below.iterator().next());
      }
    }
  }

  /** The problem that the copy's {@code testset.toml} files give a folder, if any. */
  private List<BuiltinProblem> stated(Path folder) {
    if (!folder.equals(lastFolder)) {
      String id = Testset.of(new Inputs(List.of(folder)).top()).problem();
      lastStated = Catalog.PROBLEMS.stream().filter(problem -> problem.id().equals(id)).toList();
      lastFolder = folder;
    }
    return lastStated;
  }

  private static void state(Path folder, BuiltinProblem problem) throws IOException {
    Path file = folder.resolve(FileNames.TESTSET);
    String text = Files.exists(file) ? Files.readString(file) : "";
    Files.writeString(
        file,
        "problem = \""
            + problem.id()
            + "\"\n"
            + text.replaceAll("(?m)^\\s*problem\\s*=.*\\R?", ""));
  }

  private static Path free(Path folder, String stem) {
    String free = stem;
    for (int number = 2; Files.exists(folder.resolve(free + ".in")); number++) {
      free = stem + "-" + number;
    }
    return folder.resolve(free);
  }
}
