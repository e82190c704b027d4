package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.exec.MainFiles;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.format.folder.Testset;
import org.nightsolve.internal.format.program.ProgramFiles;
import org.nightsolve.internal.row.TestFolder;

/** The submissions that the arguments hold, in path order. Close it after the last is read. */
final class Roster implements AutoCloseable {
  /** What tools leave among the submissions, and is nobody's work. */
  private static final Pattern LITTER =
      Pattern.compile("(?i)testset\\.toml|testlib\\.h|__pycache__|cmake-build-.*");

  /** Names that show a folder to be one program, and not a class. */
  private static final Pattern PROJECT_PART =
      Pattern.compile("(?i)src|include|pom\\.xml|cmakelists\\.txt|(main|__main__)\\..*");

  private static final int MAX_WRAPPERS = 32;

  private final Languages languages;
  private final Set<Path> notSubmissions;
  private final Archives archives = new Archives();
  private final List<Found> found = new ArrayList<>();
  private final Map<String, String> skipped = new LinkedHashMap<>();
  private final List<String> notes = new ArrayList<>();

  /** By argument. A {@code testset.toml} in a submission's own folder has no say. */
  private final Map<Path, Testset> settings = new LinkedHashMap<>();

  /** A submission before it has a name of its own, with the argument that it came from. */
  private record Found(String name, Entry entry, List<Entry> headers, Path argument) {}

  /** {@code notSubmissions} are the real paths of the tests, the checker and the output folder. */
  Roster(Languages languages, Set<Path> notSubmissions) {
    this.languages = languages;
    this.notSubmissions = notSubmissions;
  }

  /**
   * Adds a file as one submission, and a folder or an archive as many.
   *
   * @param alone whether it is the only argument, so that the headers beside a file are its own
   */
  void add(Path argument, boolean alone) {
    Inputs inputs = new Inputs(List.of(argument));
    Entry entry = inputs.entries().get(0);
    Path place = Objects.requireNonNull(entry.file());
    settings.put(place, Testset.of(entry));
    try {
      if (entry.isFolder() || entry.isArchive()) {
        addClass(entry.isFolder() ? entry : archives.open(entry), "", place);
      } else {

        found.add(
            new Found(
                entry.readableName(),
                entry,
                alone ? ProgramFiles.headersBeside(entry) : List.of(),
                place));
      }
    } catch (IOException e) {
      throw new CommandException(
          ExitCode.NO_INPUT,
          "cannot read the submissions in " + argument + ": " + Printable.reason(e));
    }
  }

  private void addClass(Entry folder, String prefix, Path argument) throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (Entry child : folder.children()) {
      if (!child.isHidden() && !LITTER.matcher(child.name()).matches() && !isOurs(child, folder)) {
        entries.add(child);
      }
    }
    List<Entry> works = entries.stream().filter(this::mayHoldProgram).toList();
    Entry wrapper = works.size() == 1 && wrapsClass(works.get(0), 0) ? works.get(0) : null;
    Set<String> owners = works.stream().map(Roster::owner).collect(Collectors.toSet());
    Map<String, List<Entry>> headers =
        entries.stream()
            .filter(ProgramFiles::isHeader)
            .collect(Collectors.groupingBy(Roster::owner));
    for (Entry entry : entries) {
      String name = prefix + entry.readableName();
      if (entry.equals(wrapper)) {
        notes.add("The folder " + name + " was taken for the class, and not for one submission.");
        addClass(entry, name + "/", argument);
      } else if (mayHoldProgram(entry) || !owners.contains(owner(entry))) {
        found.add(new Found(name, entry, headers.getOrDefault(owner(entry), List.of()), argument));
      } else if (!ProgramFiles.isHeader(entry)) {
        skipped.put(name, "not a source file, and beside a submission of the same name");
      }
    }
  }

  private boolean mayHoldProgram(Entry entry) {
    return entry.isFolder() || entry.isArchive() || languages.isSource(entry.name());
  }

  /** The name without its extensions. Only short ones count, as "j.doe" is a name too. */
  private static String owner(Entry entry) {
    return entry.isFolder()
        ? entry.name()
        : entry.name().replaceFirst("(\\.(c|cc|cpp|tar))?\\.[\\w+]{1,5}$", "");
  }

  /**
   * Whether the only folder there is holds several people's work, as when a class's folder was
   * zipped. On disk, where it may well be the first to be handed in, loose sources do not count.
   */
  private boolean wrapsClass(Entry folder, int depth) {
    if (!folder.isFolder() || depth > MAX_WRAPPERS) {
      return false;
    }
    try {
      List<Entry> works = new ArrayList<>();
      Map<String, Content> loose = new TreeMap<>();
      for (Entry child : folder.children()) {
        if (PROJECT_PART.matcher(child.name()).matches()) {
          return false;
        }
        if (ProgramFiles.isToolFolder(child) || child.isHidden()) {
          continue;
        }
        if (child.isFolder() || child.isArchive()) {
          works.add(child);
        } else if (languages.isSource(child.name()) && child.file() == null) {
          loose.put(child.name(), child.content());
        }
      }
      return works.size() + new MainFiles(languages, loose).all().size() > 1
          || (works.size() == 1 && wrapsClass(works.get(0), depth + 1));
    } catch (IOException e) {
      return false; // As a submission, it gets a row that gives the cause.
    }
  }

  /** Whether it is the tests, the checker or the reports, or there only for their sake. */
  private boolean isOurs(Entry entry, Entry folder) {
    Path real = realPath(entry);
    if (real == null) {
      return false;
    } else if (notSubmissions.contains(real)) {
      return true;
    }
    boolean amongTests = notSubmissions.contains(realPath(folder));
    if (!entry.isFolder()) {
      return amongTests && !mayHoldProgram(entry);
    }
    return (amongTests || notSubmissions.stream().anyMatch(ours -> ours.startsWith(real)))
        && files().isWithoutSources(entry);
  }

  /** A reader for one submission. */
  ProgramFiles files() {
    return new ProgramFiles(languages, folder -> notSubmissions.contains(realPath(folder)), false);
  }

  /** Null inside an archive. */
  static @Nullable Path realPath(Entry entry) {
    return entry.file() == null ? null : realPath(entry.file());
  }

  static Path realPath(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      return path.toAbsolutePath().normalize(); // The output folder may not be there yet.
    }
  }

  /** Those of one name are told apart by as little of their arguments' paths as will do. */
  List<Submission> submissions() {
    Map<String, List<Found>> byName = new TreeMap<>(PathOrder::compare);
    Set<List<Object>> seen = new HashSet<>();
    for (Found one : found) {
      if (seen.add(
          one.entry.file() != null
              ? List.of(one.entry.file())
              : List.of(one.argument, one.entry.path()))) {
        byName.computeIfAbsent(one.name, name -> new ArrayList<>()).add(one);
      }
    }
    Map<String, Submission> named = new TreeMap<>(PathOrder::compare);
    for (List<Found> namesakes : byName.values()) {
      for (Found one : namesakes) {
        String wanted = namesakes.size() == 1 ? one.name : qualified(one, namesakes);
        String name = wanted;
        for (int i = 2; named.containsKey(name); i++) {
          name = wanted + " (" + i + ")";
        }
        TestFolder folder = Objects.requireNonNull(settings.get(one.argument)).folder();
        named.put(name, new Submission(name, one.entry, one.headers, folder));
      }
    }
    return List.copyOf(named.values());
  }

  private static String qualified(Found one, List<Found> namesakes) {
    Path common = above(one);
    for (Found other : namesakes) {
      while (!above(other).startsWith(common)) {
        common = Objects.requireNonNull(common.getParent());
      }
    }
    return common.equals(above(one)) ? one.name : common.relativize(above(one)) + "/" + one.name;
  }

  /** The path from which a submission's name starts. */
  private static Path above(Found one) {
    return one.argument.equals(one.entry.file())
        ? Objects.requireNonNull(one.argument.getParent())
        : one.argument;
  }

  /** The damaged {@code testset.toml} files at or above the arguments, by path. */
  Collection<Testset.Fault> faults() {
    Map<String, Testset.Fault> faults = new LinkedHashMap<>();
    settings
        .values()
        .forEach(one -> one.faults().forEach(fault -> faults.put(fault.path(), fault)));
    return faults.values();
  }

  /** The files that are part of no submission, and why. */
  Map<String, String> skipped() {
    return skipped;
  }

  List<String> notes() {
    return notes;
  }

  @Override
  public void close() {
    archives.close();
  }
}
