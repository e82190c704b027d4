package org.nightsolve.internal.job.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.WholeFile;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.catalog.ProblemHints;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.files.Inputs;

/**
 * Writes the repaired copy. A test keeps its path, but becomes NAME.in beside NAME.ans, which pair
 * whatever else is in their folder.
 */
public final class Repair {
  private static final Pattern EXTENSION = Pattern.compile("(?i)(\\.(in|inp|txt|dat))?(\\.gz)?$");

  /** What would hide a name, or cannot be written in one. */
  private static final Pattern UNFIT = Pattern.compile("^\\.|[\\p{Cntrl}\\p{Cs}\\x{FFFD}]");

  /** Leaves room for the suffixes within the 255 bytes that most file systems allow. */
  private static final int MAX_NAME_BYTES = 224;

  private final Path folder;

  /** For each problem, the deepest folder that holds all its tests. New ones go there. */
  private final Map<BuiltinProblem, Path> homes = new HashMap<>();

  private int kept;
  private int leftOut;
  private int added;

  private Repair(Path folder) {
    this.folder = folder;
  }

  /** Makes the folder, or refuses one that is not empty or would mix with the inputs or reports. */
  public static Repair into(Path folder, Inputs inputs, Path reports) {
    try {
      Path real = realPath(folder);
      if (inputs.realPaths().stream().anyMatch(real::startsWith)) {
        throw refusal(folder, "lies in an input, and inputs are never changed");
      } else if (realPath(reports).startsWith(real)) {
        throw refusal(folder, "would hold the reports");
      } else if (Files.exists(folder)
          && !(Files.isDirectory(folder) && Folders.list(folder).isEmpty())) {
        throw refusal(folder, "exists and is not an empty folder");
      }
      Folders.create(folder);
      return new Repair(folder);
    } catch (IOException e) {
      throw cannotWrite(folder, e);
    }
  }

  void keep(String path, PlainTest test) {
    List<String> names = List.of(path.split("/", -1));
    Path parent = folder;
    for (String name : names.subList(0, names.size() - 1)) {
      // Without a test's extension, a folder cannot take a test's name.
      parent = parent.resolve(fit(Archives.stem(name)).replaceFirst("(?i)\\.(in|ans)$", "_$1"));
    }
    write(parent, fit(EXTENSION.matcher(names.get(names.size() - 1)).replaceFirst("")), test);
    homes.merge(test.problem(), parent, Repair::commonFolder);
    kept++;
  }

  void leaveOut() {
    leftOut++;
  }

  /**
   * Adds each edge test that closes a gap, even if another closes it too: real programs seldom make
   * a mistake in just the way of its model.
   */
  void closeGaps(Coverage coverage) {
    BuiltinProblem problem = coverage.problem();
    List<List<Instance>> tests = problem.generator().edgeTests();
    for (int i = 0; i < tests.size(); i++) {
      PlainTest test = PlainTest.of(problem, tests.get(i));
      if (!coverage.gapsClosedBy(test, Deadline.NONE).isEmpty()) {
        write(homes.getOrDefault(problem, folder), problem.id() + "-edge-" + (i + 1), test);
        added++;
      }
    }
  }

  String summary() {
    return "The repaired copy is in "
        + folder
        + ": "
        + Words.count(kept, "test")
        + " kept, "
        + Words.grouped(leftOut)
        + " left out, "
        + added
        + " added.";
  }

  private void write(Path parent, String wanted, PlainTest test) {
    String stem =
        namesAnother(parent.resolve(wanted), test.problem())
            ? wanted + "-" + test.problem().id()
            : wanted;
    String free = stem;
    for (int copy = 2; Files.exists(parent.resolve(free + ".in")); copy++) {
      free = stem + "-" + copy;
    }
    try {
      Folders.create(parent);
      WholeFile.create(
          parent.resolve(free + ".in"), out -> out.write(new String(test.input(), UTF_8)));
      WholeFile.create(parent.resolve(free + ".ans"), test.solved()::writeAnswers);
    } catch (IOException e) {
      throw cannotWrite(folder, e);
    }
  }

  /** The copy has neither the option nor the testset.toml that may have overruled such a path. */
  private static boolean namesAnother(Path file, BuiltinProblem problem) {
    ProblemHints hints = ProblemHints.NONE;
    for (Path name : file.toAbsolutePath().normalize()) {
      hints = hints.below(name.toString());
    }
    return !hints.named().isEmpty() && !hints.named().get(0).equals(problem);
  }

  private static String fit(String name) {
    String fit = UNFIT.matcher(name).replaceAll("_");
    while (fit.getBytes(UTF_8).length > MAX_NAME_BYTES) {
      fit = fit.substring(0, fit.offsetByCodePoints(fit.length(), -1));
    }
    return fit.isEmpty() ? "_" : fit;
  }

  private static Path commonFolder(Path one, Path other) {
    return other.startsWith(one)
        ? one
        : commonFolder(Objects.requireNonNull(one.getParent()), other);
  }

  /** Where a path leads, even if its last names do not exist yet. */
  private static Path realPath(Path path) throws IOException {
    Path absolute = path.toAbsolutePath();
    return Files.exists(absolute)
        ? absolute.toRealPath()
        : realPath(Objects.requireNonNull(absolute.getParent()))
            .resolve(absolute.getFileName())
            .normalize();
  }

  private static CommandException refusal(Path folder, String reason) {
    return new CommandException(
        ExitCode.USAGE, "the --repair folder " + folder + " " + reason + "; choose another");
  }

  private static CommandException cannotWrite(Path folder, IOException cause) {
    return new CommandException(
        ExitCode.CANNOT_WRITE,
        "cannot write the repaired copy to " + folder + ": " + Printable.reason(cause));
  }
}
