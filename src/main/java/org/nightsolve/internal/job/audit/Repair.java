package org.nightsolve.internal.job.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.WholeFile;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.files.FileNames;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.TestFolder;

/**
 * Writes the repaired copy. A test keeps its path, but becomes NAME.in beside NAME.ans, which pair
 * whatever else is in their folder. The copy is made under a hidden name, and gets its own when it
 * is whole.
 */
public final class Repair implements AutoCloseable {
  private static final Pattern EXTENSION = Pattern.compile("(?i)(\\.(in|inp|txt|dat))?(\\.gz)?$");

  /** What would hide a name, or cannot be written in one. */
  private static final Pattern UNFIT = Pattern.compile("^\\.|[\\p{Cntrl}\\p{Cs}\\x{FFFD}]");

  /** Leaves room for the suffixes within the 255 bytes that most file systems allow. */
  private static final int MAX_NAME_BYTES = 224;

  private final Path folder;
  private final Path target;
  private final CopiedNames names;
  private final Set<String> copiedSettings = new HashSet<>();

  /** For each problem, the deepest folder that holds all its tests. New ones go there. */
  private final Map<BuiltinProblem, Path> homes = new HashMap<>();

  private int kept;
  private int leftOut;
  private int added;

  private Repair(Path target) throws IOException {
    this.target = target;
    Folders.create(target.resolveSibling(""));
    this.folder = Files.createDirectory(WholeFile.partialBeside(target));
    this.names = new CopiedNames(folder, target);
  }

  /** Refuses a folder that is not empty or would mix with the inputs or reports. */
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
      return new Repair(real);
    } catch (IOException e) {
      throw cannotWrite(folder, e);
    }
  }

  void keep(FileResult file, PlainTest test) {
    Path parent = folderOf(file.path());
    try {
      Folders.create(parent);
      for (TestFolder.SettingsFile settings : file.folder().describedBy()) {
        if (!settings.path().startsWith("../")
            && !settings.text().isEmpty()
            && copiedSettings.add(settings.path())) {
          Files.writeString(folderOf(settings.path()).resolve(FileNames.TESTSET), settings.text());
        }
      }
    } catch (IOException e) {
      throw cannotWrite(target, e);
    }
    write(parent, fit(EXTENSION.matcher(PathParts.name(file.path())).replaceFirst("")), test);
    homes.merge(test.problem(), parent, Repair::commonFolder);
    kept++;
  }

  private Path folderOf(String path) {
    List<String> steps = List.of(path.split("/", -1));
    Path parent = folder;
    for (String name : steps.subList(0, steps.size() - 1)) {
      // Without a test's extension, a folder cannot take a test's name.
      parent = parent.resolve(fit(Archives.stem(name)).replaceFirst("(?i)\\.(in|ans)$", "_$1"));
    }
    return parent;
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

  /** Gives the copy its name, and says what it holds. */
  String finish() {
    try {
      names.nameTheRest();
      Folders.forceWithFiles(folder);
      Files.move(folder, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw cannotWrite(target, e);
    }
    return "The repaired copy is in "
        + target
        + ": "
        + Words.count(kept, "test")
        + " kept, "
        + Words.grouped(leftOut)
        + " left out, "
        + added
        + " added.";
  }

  /** Deletes a copy that was not finished. */
  @Override
  public void close() {
    FileUtils.deleteQuietly(folder.toFile());
  }

  private void write(Path parent, String wanted, PlainTest test) {
    try {
      Path stem = names.place(parent, wanted, test.problem());
      Files.write(Path.of(stem + ".in"), test.input());
      Files.writeString(Path.of(stem + ".ans"), test.problem().answerText(test.solved().answers()));
    } catch (IOException e) {
      throw cannotWrite(target, e);
    }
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
