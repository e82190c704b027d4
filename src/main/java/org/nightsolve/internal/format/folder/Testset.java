package org.nightsolve.internal.format.folder;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.files.Boundary;
import org.nightsolve.internal.files.DiskEntry;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.FileNames;
import org.nightsolve.internal.files.Toml;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.TestFolder;

/**
 * What the {@code testset.toml} files of a folder, and of those above it, say of its files. For
 * each key the nearest value wins.
 */
public final class Testset {
  /**
   * What a folder is worth in a grade.
   *
   * @param folder its reported path, or {@code .}
   */
  public record Points(String folder, BigDecimal points, boolean byTest) {}

  /**
   * A {@code testset.toml} that is not used. It is an {@code invalid} row.
   *
   * @param path as reported; it starts with {@code ../} for one above the reported paths
   */
  public record Fault(String path, InvalidInputException cause) {
    public FileResult row(TestFolder folder, String problem) {
      return FileResult.invalid(path, folder, problem, cause.diagnostic());
    }
  }

  private static final int ABOVE_INPUTS = -1;

  /** Null for a command that starts no program, and so reads none that a key names. */
  private final @Nullable Languages languages;

  // These change only while the folder's own file is added.
  private TestFolder folder = TestFolder.ROOT;
  private Settings settings = Settings.NONE;
  private @Nullable String problem;
  private boolean byTest;
  private List<Points> points = List.of();
  private List<Fault> faults = List.of();
  private @Nullable String brokenFile;
  private @Nullable String outsideFile;

  /** How many folders lie between the input and this one; 0 for the input itself. */
  private int depth = ABOVE_INPUTS;

  /** Whether the folder under which its files are reported has a {@code testset.toml}. */
  private boolean described;

  /** One that sets no key. */
  public Testset(@Nullable Languages languages) {
    this.languages = languages;
  }

  private Testset inherited() {
    Testset below = new Testset(languages);
    below.folder = folder;
    below.settings = settings;
    below.problem = problem;
    below.byTest = byTest;
    below.points = points;
    below.brokenFile = brokenFile;
    below.outsideFile = outsideFile;
    below.described = described;
    return below;
  }

  /**
   * Those of a folder, or of a file's. Every {@code testset.toml} above it is read, and no program.
   */
  public static Testset of(Entry entry) {
    Deque<Entry> folders = new ArrayDeque<>();
    for (Entry at = entry; at != null; at = at.parent()) {
      if (at.isFolder()) {
        folders.push(at);
      }
    }
    Testset testset = above(Objects.requireNonNull(folders.getFirst().file()), null);
    List<Fault> faults = new ArrayList<>(testset.faults);
    for (Entry folder : folders) {
      testset = testset.below(folder, folder.child(FileNames.TESTSET).orElse(null));
      faults.addAll(testset.faults);
    }
    testset.faults = faults;
    return testset;
  }

  /** Stops at a file that anyone may have left, in a folder such as {@code /tmp}. */
  static Testset above(Path root, @Nullable Languages languages) {
    Deque<Path> folders = new ArrayDeque<>();
    for (Path at = root.getParent(); at != null; at = at.getParent()) {
      if (Files.exists(at.resolve(FileNames.TESTSET))) {
        if (isOpenToAll(at)) {
          break;
        }
        folders.push(at);
      }
    }
    Testset testset = new Testset(languages);
    for (Path folder : folders) {
      String down = folder.relativize(root) + "/";
      testset.add(
          DiskEntry.root(folder).child(FileNames.TESTSET).orElse(null),
          root.relativize(folder.resolve(FileNames.TESTSET)).toString(),
          reported -> down + reported,
          null);
    }
    return testset;
  }

  private static boolean isOpenToAll(Path folder) {
    try {
      return Files.getPosixFilePermissions(folder).contains(PosixFilePermission.OTHERS_WRITE);
    } catch (IOException | UnsupportedOperationException unknown) {
      return true;
    }
  }

  /** Those of a folder directly in the one that has these, given its file if it has one. */
  Testset below(Entry subfolder, @Nullable Entry file) {
    Testset below = inherited();
    below.depth = depth != ABOVE_INPUTS ? depth + 1 : subfolder.isInput() ? 0 : ABOVE_INPUTS;
    String name = subfolder.shownPath();
    if (below.depth == 0 || (below.depth == 1 && !described)) {
      below.folder = folder.withPath(name);
      below.described = false;
    }
    String prefix = subfolder.prefix();
    below.add(
        file,
        prefix + FileNames.TESTSET,
        reported ->
            (reported + "/").startsWith(prefix)
                ? reported.substring(Math.min(prefix.length(), reported.length()))
                : null,
        name);
    return below;
  }

  /**
   * Adds what a file says.
   *
   * @param fromFolder gives a reported path from its folder, or null for one outside it
   * @param name its folder's reported path, if that has one
   */
  private void add(
      @Nullable Entry entry,
      String path,
      Function<String, @Nullable String> fromFolder,
      @Nullable String name) {
    if (entry == null || entry.isFolder()) {
      return;
    }
    TestsetFile file = read(entry, path, fromFolder);
    folder =
        new TestFolder(
            Objects.requireNonNullElse(name, folder.path()),
            file.owner() == null ? folder.owner() : file.owner(),
            Stream.concat(file.known().stream(), folder.known().stream()).toList(),
            Stream.concat(
                    folder.describedBy().stream(),
                    Stream.of(new TestFolder.SettingsFile(path, entry.location(), file.text())))
                .toList());
    described = name != null;
    settings = file.settings().or(settings);
    problem = file.problem() == null ? problem : file.problem();
    byTest = Objects.requireNonNullElse(file.byTest(), byTest);
    if (name != null && file.points() != null) {
      points =
          Stream.concat(points.stream(), Stream.of(new Points(name, file.points(), byTest)))
              .toList();
    }
  }

  private TestsetFile read(
      Entry entry, String path, Function<String, @Nullable String> fromFolder) {
    try {
      Toml toml = Toml.read(entry.content());
      if (depth == ABOVE_INPUTS
          && toml.keys().stream().anyMatch(ProgramKeys.NAMING_PROGRAMS::contains)) {
        outsideFile = entry.location();
      }
      return TestsetFile.read(
          toml,
          path,
          fromFolder,
          new ProgramKeys(
              Objects.requireNonNull(entry.parent()), depth == ABOVE_INPUTS ? null : languages));
    } catch (InvalidInputException invalid) {
      String reason =
          entry.isOutwardLink()
              ? "it is at fault, and is not quoted, as it is " + Boundary.OUTWARD
              : invalid.reason();
      faults =
          Stream.concat(
                  faults.stream(),
                  Stream.of(
                      new Fault(path, invalid.reworded(reason + "; nothing in this file is used"))))
              .toList();
      brokenFile = path;
      return TestsetFile.EMPTY;
    }
  }

  /** The folder under which its files count, with their owner and the known failures in force. */
  public TestFolder folder() {
    return folder;
  }

  /** How programs are run on its tests, as far as the files say. */
  public Settings settings() {
    return problem == null || problem.equals(TestsetFile.OTHER_PROBLEM)
        ? settings
        : settings.with(Settings.BUILTIN, Catalog.byId(problem));
  }

  /** The folders with {@code points} that its tests count towards, the outermost first. */
  public List<Points> points() {
    return points;
  }

  /** The files that are not used: the folder's own on a walk, and all after {@link #of}. */
  public List<Fault> faults() {
    return faults;
  }

  /** The nearest file that is not used, so that a checker or a limit may be missing. */
  public @Nullable String brokenFile() {
    return brokenFile;
  }

  /** A warning, if a file names programs that are not run. */
  public Optional<String> ignoredPrograms() {
    return Optional.ofNullable(languages == null ? null : outsideFile)
        .map(
            file ->
                "the programs that "
                    + file
                    + " names are not used, as it lies outside the input; give its folder as the"
                    + " input");
  }

  /** A problem's id, or {@link TestsetFile#OTHER_PROBLEM}. */
  public @Nullable String problem() {
    return problem;
  }

  boolean readsPrograms() {
    return languages != null;
  }
}
