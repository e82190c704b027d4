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
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.files.Boundary;
import org.nightsolve.internal.files.DiskEntry;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.FileNames;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.TestFolder;

/** What the {@code testset.toml} files of a folder, and of those above it, say of its files. */
public final class Settings {
  /**
   * What a folder is worth in a grade.
   *
   * @param folder its reported path, or {@code .}
   */
  public record Points(String folder, BigDecimal points) {}

  /**
   * A {@code testset.toml} that was left unheeded. It is an {@code invalid} row.
   *
   * @param path as reported; it starts with {@code ../} for one above the reported paths
   */
  public record Fault(String path, InvalidInputException cause) {}

  private static final int ABOVE_INPUTS = -1;
  public static final Settings NONE =
      new Settings(ABOVE_INPUTS, TestFolder.ROOT, false, null, List.of(), List.of());

  /** How many folders lie between the input and this one; 0 for the input itself. */
  private final int depth;

  private final TestFolder folder;
  private final boolean described;
  private final @Nullable String problem;
  private final List<Points> points;
  private final List<Fault> faults;

  private Settings(
      int depth,
      TestFolder folder,
      boolean described,
      @Nullable String problem,
      List<Points> points,
      List<Fault> faults) {
    this.depth = depth;
    this.folder = folder;
    this.described = described;
    this.problem = problem;
    this.points = points;
    this.faults = faults;
  }

  /**
   * The settings of a folder, or those that hold for a file. Every {@code testset.toml} above it is
   * read, so a walk does better with {@link #below}.
   */
  public static Settings of(Entry entry) {
    Deque<Entry> folders = new ArrayDeque<>();
    for (Entry at = entry; at != null; at = at.parent()) {
      if (at.isFolder()) {
        folders.push(at);
      }
    }
    Settings settings = above(Objects.requireNonNull(folders.getFirst().file()));
    List<Fault> faults = new ArrayList<>(settings.faults);
    for (Entry folder : folders) {
      settings = settings.below(folder);
      faults.addAll(settings.faults);
    }
    return settings.with(faults);
  }

  /** Stops at a file that anyone may have left, in a folder such as {@code /tmp}. */
  static Settings above(Path root) {
    Deque<Path> folders = new ArrayDeque<>();
    for (Path at = root.getParent(); at != null; at = at.getParent()) {
      if (Files.exists(at.resolve(FileNames.TESTSET))) {
        if (isOpenToAll(at)) {
          break;
        }
        folders.push(at);
      }
    }
    Settings settings = NONE;
    List<Fault> faults = new ArrayList<>();
    for (Path folder : folders) {
      String down = folder.relativize(root) + "/";
      String path = root.relativize(folder.resolve(FileNames.TESTSET)).toString();
      settings =
          settings.heeding(
              DiskEntry.root(folder).child(FileNames.TESTSET).orElse(null),
              path,
              reported -> down + reported,
              null);
      faults.addAll(settings.faults);
    }
    return settings.with(faults);
  }

  private static boolean isOpenToAll(Path folder) {
    try {
      return Files.getPosixFilePermissions(folder).contains(PosixFilePermission.OTHERS_WRITE);
    } catch (IOException | UnsupportedOperationException unknown) {
      return true;
    }
  }

  /** The settings of a folder directly in the one that has these. */
  public Settings below(Entry subfolder) {
    return below(subfolder, subfolder.child(FileNames.TESTSET).orElse(null));
  }

  /** For a walk, which has listed the subfolder and knows whether it has the file. */
  Settings below(Entry subfolder, @Nullable Entry testsetFile) {
    int level = depth != ABOVE_INPUTS ? depth + 1 : subfolder.isInput() ? 0 : ABOVE_INPUTS;
    String path = subfolder.path();
    String name = path.isEmpty() ? "." : path;
    boolean renamed = level == 0 || (level == 1 && !described);
    TestFolder counted = renamed ? folder.withPath(name) : folder;
    String prefix = path.isEmpty() ? "" : path + "/";
    return new Settings(level, counted, described && !renamed, problem, points, List.of())
        .heeding(
            testsetFile,
            prefix + FileNames.TESTSET,
            reported ->
                (reported + "/").startsWith(prefix)
                    ? reported.substring(Math.min(prefix.length(), reported.length()))
                    : null,
            name);
  }

  /**
   * Adds what the folder's own file says.
   *
   * @param fromFolder gives a reported path from that folder, or null for one outside it
   * @param name the folder's reported path, if it has one
   */
  private Settings heeding(
      @Nullable Entry entry,
      String path,
      Function<String, @Nullable String> fromFolder,
      @Nullable String name) {
    if (entry == null || entry.isFolder()) {
      return this;
    }
    TestsetFile file;
    List<Fault> found = List.of();
    try {
      file = TestsetFile.read(entry.content(), path, fromFolder);
    } catch (InvalidInputException invalid) {
      file = TestsetFile.EMPTY;
      found =
          List.of(
              new Fault(
                  path,
                  entry.isOutwardLink()
                      ? invalid.reworded(
                          "it is at fault, and is not quoted, as it is " + Boundary.OUTWARD)
                      : invalid));
    }
    return new Settings(
        depth,
        new TestFolder(
            name == null ? folder.path() : name,
            file.owner() == null ? folder.owner() : file.owner(),
            Stream.concat(file.known().stream(), folder.known().stream()).toList(),
            Stream.concat(
                    folder.describedBy().stream(),
                    Stream.of(new TestFolder.SettingsFile(path, entry.location(), file.text())))
                .toList()),
        name != null,
        file.problem() == null ? problem : file.problem(),
        name == null || file.points() == null
            ? points
            : Stream.concat(Stream.of(new Points(name, file.points())), points.stream()).toList(),
        found);
  }

  private Settings with(List<Fault> allFaults) {
    return new Settings(depth, folder, described, problem, points, List.copyOf(allFaults));
  }

  /** The folder under which its files count, with their owner and the known failures in force. */
  public TestFolder folder() {
    return folder;
  }

  /** The folders with {@code points} that its tests count towards, nearest first. */
  public List<Points> points() {
    return points;
  }

  /** The damaged files: the folder's own after {@link #below}, and all after {@link #of}. */
  public List<Fault> faults() {
    return faults;
  }

  /** A problem's id, or {@link TestsetFile#OTHER_PROBLEM}. */
  public @Nullable String problem() {
    return problem;
  }
}
