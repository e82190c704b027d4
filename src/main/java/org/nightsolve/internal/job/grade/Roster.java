package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.exec.MainFiles;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.format.folder.Testset;
import org.nightsolve.internal.format.program.ProgramFiles;
import org.nightsolve.internal.format.site.CourseSite;
import org.nightsolve.internal.format.site.HandIn;
import org.nightsolve.internal.format.site.Student;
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
  private final GradeOptions options;
  private final Predicate<String> namesProblem;
  private final Archives archives;
  private final List<SubmissionNames.Found> found = new ArrayList<>();
  private final Map<String, String> skipped = new LinkedHashMap<>();
  private final List<String> notes = new ArrayList<>();

  /** By argument. A {@code testset.toml} in a submission's own folder has no say. */
  private final Map<Path, Testset> settings = new LinkedHashMap<>();

  /**
   * Lists the submissions of every argument.
   *
   * @param notSubmissions the real paths of the tests, the checker, the starter code and the output
   *     folder
   * @param namesProblem whether a file or folder bears the name of one of several problems
   */
  Roster(
      GradeOptions options,
      Languages languages,
      Set<Path> notSubmissions,
      Predicate<String> namesProblem) {
    this.options = options;
    this.languages = languages;
    this.notSubmissions = notSubmissions;
    this.namesProblem = namesProblem;
    this.archives = new Archives(Long.MAX_VALUE, options.charset());
    options.submissions().forEach(this::add);
  }

  /** Adds a file as one submission, and a folder or an archive as many. */
  private void add(Path argument) {
    Entry entry = new Inputs(List.of(argument)).entries().get(0);
    Path place = Objects.requireNonNull(entry.file());
    settings.put(place, Testset.of(entry));
    try {
      if (!options.single() && (entry.isFolder() || entry.isArchive())) {
        addClass(entry.isFolder() ? entry : archives.open(entry), "", place);
      } else {
        // Beside the only argument, all headers are its own.
        List<Entry> headers =
            options.submissions().size() == 1 && !entry.isArchive()
                ? ProgramFiles.headersBeside(entry)
                : List.of();
        found.add(
            new SubmissionNames.Found(
                plain(entry, "", headers, place, false),
                Objects.requireNonNullElse(place.getParent(), place)));
      }
    } catch (IOException e) {
      throw new CommandException(
          ExitCode.NO_INPUT,
          "cannot read the submissions in " + argument + ": " + Printable.reason(e));
    }
  }

  private Submission plain(
      Entry entry, String prefix, List<Entry> headers, Path argument, boolean mayBePart) {
    String name = entry.readableName();
    return new Submission(
        prefix + name,
        new Student(owner(entry), null, null),
        Map.of(entry.isFolder() ? "" : name, entry),
        headers,
        folderOf(argument),
        mayBePart);
  }

  private TestFolder folderOf(Path argument) {
    return Objects.requireNonNull(settings.get(argument)).folder();
  }

  private List<Entry> entries(Entry folder) throws IOException {
    return folder.children().stream()
        .filter(
            child ->
                !child.isHidden()
                    && !LITTER.matcher(child.name()).matches()
                    && !isOurs(child, folder))
        .toList();
  }

  private CourseSite siteOf(List<Entry> entries) {
    return Objects.requireNonNullElseGet(options.site(), () -> CourseSite.of(entries, languages));
  }

  /**
   * Adds the students of a course site's export, and returns the entries that are none of theirs.
   */
  private List<Entry> addExport(List<Entry> entries, String prefix, Path argument) {
    CourseSite site = siteOf(entries);
    List<HandIn> handIns = site.handIns(entries);
    Set<Entry> rest = new LinkedHashSet<>(entries);
    for (HandIn handIn : handIns) {
      found.add(
          new SubmissionNames.Found(
              new Submission(
                  prefix + handIn.name(),
                  handIn.student(),
                  handIn.files(),
                  List.of(),
                  folderOf(argument),
                  false),
              argument));
      handIn.files().values().forEach(rest::remove);
      for (Entry earlier : handIn.earlier()) {
        rest.remove(earlier);
        skipped.put(
            prefix + earlier.readableName(), "an earlier attempt, or the course site's own file");
      }
    }
    if (!handIns.isEmpty()) {
      notes.add(
          argument.getFileName()
              + " was read as a "
              + site.title()
              + " export of "
              + Words.count(handIns.size(), "student")
              + "; --site overrules that.");
    } else if (options.site() != null && site != CourseSite.NONE && entries.size() > 1) {
      throw new CommandException(
          ExitCode.USAGE, "no name in " + argument + " is one that " + site.title() + " gives");
    }
    return List.copyOf(rest);
  }

  private void addClass(Entry folder, String prefix, Path argument) throws IOException {
    List<Entry> all = entries(folder);
    List<Entry> entries = addExport(all, prefix, argument);
    List<Entry> works = entries.stream().filter(this::mayHoldProgram).toList();
    boolean isExport = entries.size() < all.size();
    Entry wrapper =
        !isExport && works.size() == 1 && wrapsClass(works.get(0), 0) ? works.get(0) : null;
    boolean oneStudent = !isExport && isOneStudents(entries);
    if (oneStudent) {
      notes.add(
          argument.getFileName()
              + " looks like one student's work, and not like a class; if it is, give --single.");
    }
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
        found.add(
            new SubmissionNames.Found(
                plain(
                    entry,
                    prefix,
                    headers.getOrDefault(owner(entry), List.of()),
                    argument,
                    oneStudent),
                argument));
      } else if (!ProgramFiles.isHeader(entry)) {
        skipped.put(name, "not a source file, and beside a submission of the same name");
      }
    }
  }

  /**
   * Whether they are a project's folders, the files of one program, or named after the problems.
   */
  private boolean isOneStudents(List<Entry> entries) {
    if (entries.stream()
        .anyMatch(
            entry ->
                namesProblem.test(entry.readableName()) || entry.name().matches("src|pom\\.xml"))) {
      return true;
    }
    Map<String, Content> sources = new TreeMap<>();
    entries.stream()
        .filter(this::mayHoldProgram)
        .forEach(entry -> sources.put(entry.readableName(), entry.content()));
    try {
      return sources.size() > 1
          && sources.keySet().stream().allMatch(languages::isSource)
          && new MainFiles(languages, sources).all().size() == 1;
    } catch (IOException e) {
      return false; // That file's row gives the cause.
    }
  }

  private boolean mayHoldProgram(Entry entry) {
    return entry.isFolder() || entry.isArchive() || languages.isSource(entry.name());
  }

  /** The name without its extensions. Only short ones count, as "j.doe" is a name too. */
  private static String owner(Entry entry) {
    return entry.isFolder()
        ? entry.readableName()
        : entry.readableName().replaceFirst("(\\.(c|cc|cpp|tar))?\\.[\\w+]{1,5}$", "");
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
      List<Entry> entries = entries(folder);

      return !siteOf(entries).handIns(entries).isEmpty() || holdsSeveralWorks(folder, depth);
    } catch (IOException e) {
      return false; // As a submission, it gets a row that gives the cause.
    }
  }

  private boolean holdsSeveralWorks(Entry folder, int depth) throws IOException {
    List<Entry> works = new ArrayList<>();
    Map<String, Content> loose = new TreeMap<>();
    for (Entry child : folder.children()) {
      if (PROJECT_PART.matcher(child.name()).matches() || namesProblem.test(child.readableName())) {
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
    return entry.file() == null ? null : Folders.realPath(entry.file());
  }

  List<Submission> submissions() {
    return SubmissionNames.of(
        found,
        new Inputs(options.submissions())
                .entries().stream().map(entry -> PathParts.folder(entry.path())).distinct().count()
            > 1);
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
