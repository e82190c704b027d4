package org.nightsolve.internal.format.program;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Hashed;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.exec.Sources;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.Subtree;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.Validator;

/**
 * Reads the sources of one program into memory, with the headers and the data that they need. Used
 * once.
 */
public final class ProgramFiles {
  private static final int MAX_SOURCE_BYTES = 8 << 20;
  private static final int MAX_ENTRIES = 10_000;
  private static final int MAX_SOURCES = 500;
  private static final long MAX_UNPACKED_BYTES = 256L << 20;

  /** Folders that hold source files which nobody wrote by hand. */
  private static final Pattern TOOL_FOLDER =
      Pattern.compile("(?s)cmake-build-.*|CMakeFiles|node_modules|__pycache__|site-packages|venv");

  private final Languages languages;
  private final Predicate<Entry> leftOut;
  private final boolean followsLinks;
  private final Map<String, Content> files = new TreeMap<>();
  private final Map<String, Entry> innerArchives = new TreeMap<>();
  private final Map<String, Entry> others = new TreeMap<>();
  private final List<String> links = new ArrayList<>();
  private final List<String> unread = new ArrayList<>();
  private boolean outward;
  private int bytes;

  /**
   * A reader for the files of one submission or one solution.
   *
   * @param leftOut the folders that are no part of any program
   * @param followsLinks false for a student's, whose link might lead to an answer file or to
   *     another's work
   */
  public ProgramFiles(Languages languages, Predicate<Entry> leftOut, boolean followsLinks) {
    this.languages = languages;
    this.leftOut = leftOut;
    this.followsLinks = followsLinks;
  }

  /** A file or folder of the problem's own: a solution, a checker, a validator or a generator. */
  public static Source source(String path, Entry entry, Languages languages)
      throws IOException, NoProgramException {
    if (Validator.isScript(path) && !entry.isFolder()) {
      return new Source(path, Sources.of(Map.of(entry.name(), new Hashed(entry.content()))));
    }
    return new Source(
        path,
        ChosenProgram.among(
                ChosenProgram.all(
                    new ProgramFiles(languages, folder -> false, true)
                        .read(entry, headersBeside(entry)),
                    languages))
            .sources());
  }

  /** As {@link #source}, for a path on the command line. */
  public static Source given(Path path, Languages languages) {
    try {
      Path real = path.toRealPath();
      return source(path.toString(), new Inputs(List.of(real)).entries().get(0), languages);
    } catch (IOException e) {
      throw new CommandException(ExitCode.NO_INPUT, path + ": " + Printable.reason(e));
    } catch (NoProgramException e) {
      throw new CommandException(ExitCode.USAGE, path + ": " + e.getMessage());
    }
  }

  /**
   * Such as testlib.h. None for a folder, or where the folder around the file may not be listed.
   */
  public static List<Entry> headersBeside(Entry file) throws IOException {
    Entry folder = file.parent();
    return file.isFolder()
            || folder == null
            || (folder.file() != null && !Files.isReadable(folder.file()))
        ? List.of()
        : folder.children().stream().filter(ProgramFiles::isHeader).toList();
  }

  public static boolean isToolFolder(Entry entry) {
    return entry.isFolder()
        && (TOOL_FOLDER.matcher(entry.name()).matches() || entry.child("pyvenv.cfg").isPresent());
  }

  public static boolean isHeader(Entry entry) {
    return !entry.isFolder()
        && entry.failure() == null
        && (Sources.isHeader(entry.name()) || entry.name().equalsIgnoreCase("package.json"));
  }

  /**
   * The files of a folder or an archive by their paths in it; or a file, with those of the headers
   * that it uses. One at least is a source file.
   */
  private Map<String, Content> read(Entry entry, List<Entry> headers)
      throws IOException, NoProgramException {
    return read(
        Map.of(entry.isFolder() ? "" : entry.readableName(), entry),
        headers,
        Archives.USUAL_NAMES,
        false);
  }

  /**
   * As for one entry, for several by their names. An archive's files come below its name.
   *
   * @param charset of the names in archives that are not UTF-8
   * @param everyArchive whether archives are opened even if there are sources beside them
   */
  public Map<String, Content> read(
      Map<String, Entry> entries, List<Entry> headers, String charset, boolean everyArchive)
      throws IOException, NoProgramException {
    outward = entries.values().stream().anyMatch(Entry::isOutwardLink);
    try (Archives archives = new Archives(MAX_UNPACKED_BYTES, charset)) {
      for (Map.Entry<String, Entry> entry : entries.entrySet()) {
        if (entry.getValue().isFolder()) {
          addFolder(entry.getValue(), entry.getKey().isEmpty() ? "" : entry.getKey() + "/");
        } else {
          addFile(entry.getValue(), entry.getKey());
        }
      }
      addHeaders(headers);
      // Opens two levels of archives, or one if the class itself came in an archive.
      for (int levels = entries.values().stream().anyMatch(entry -> entry.file() == null) ? 1 : 2;
          levels > 0 && (everyArchive || !hasSource());
          levels--) {
        openArchives(archives);
      }
      if (!hasSource()) {
        throw new NoProgramException(nothingToBuild(), false);
      }
      DataFiles.add(others, files)
          .forEach(name -> unread.add(name + " is past the limit on a program's other files"));
    }
    innerArchives.keySet().forEach(name -> unread.add(name + " is nested too deep to be opened"));
    return files;
  }

  /** Beside a source, an archive that cannot be read is only noted. */
  private void openArchives(Archives archives) throws IOException, NoProgramException {
    Map<String, Entry> closed = new TreeMap<>(innerArchives);
    boolean optional = hasSource();
    innerArchives.clear();
    for (Map.Entry<String, Entry> archive : closed.entrySet()) {
      String prefix = archive.getKey() + "/";
      int before = bytes;
      try {
        addFolder(archives.open(archive.getValue()), prefix);
      } catch (IOException | NoProgramException e) {
        if (!optional) {
          throw e;
        }
        bytes = before;
        Stream.of(files, others, innerArchives)
            .forEach(found -> found.keySet().removeIf(name -> name.startsWith(prefix)));
        unread.add(archive.getKey() + " cannot be read: " + e.getMessage());
      }
    }
  }

  /** Why files that the program may need, or that may be another program, were not read. */
  public List<String> unread() {
    return unread;
  }

  /** The paths of all files that were met, sources or not. */
  public List<String> paths() {
    return Stream.of(files, others, innerArchives)
        .flatMap(found -> found.keySet().stream())
        .distinct()
        .toList();
  }

  /** The source files and headers that lie directly in a folder, by their names. */
  public Map<String, Content> readLoose(List<Entry> entries)
      throws IOException, NoProgramException {
    for (Entry entry : entries) {
      if (languages.isSource(entry.name())) {
        addFile(entry, entry.readableName());
      }
    }
    addHeaders(entries.stream().filter(ProgramFiles::isHeader).toList());
    return files;
  }

  /** Whether a folder has neither a source file nor an archive, as far as it can be read. */
  public boolean isWithoutSources(Entry folder) {
    try {
      addFolder(folder, "");
    } catch (IOException | NoProgramException e) {
      // What was found up to there decides.
    }
    return !hasSource() && innerArchives.isEmpty();
  }

  private boolean hasSource() {
    return files.keySet().stream().anyMatch(languages::isSource);
  }

  private void addFolder(Entry top, String prefix) throws IOException, NoProgramException {
    Map<String, Entry> below;
    try {
      below =
          Subtree.of(
              top,
              folder -> !folder.isLink() && !isToolFolder(folder) && !leftOut.test(folder),
              MAX_ENTRIES);
    } catch (Subtree.TooLarge e) {
      throw new NoProgramException(Printable.reason(e), true);
    }
    for (Map.Entry<String, Entry> found : below.entrySet()) {
      Entry entry = found.getValue();
      if (entry.isLink() && (entry.isFolder() || !(followsLinks || entry.liesIn(top)))) {
        links.add(prefix + found.getKey() + " (a link, which is not followed)");
      } else if (!entry.isFolder()) {
        addFile(entry, prefix + found.getKey());
      }
    }
  }

  /** Only those that a file already read names, as the folder may hold much else. */
  private void addHeaders(List<Entry> headers) throws IOException, NoProgramException {
    Deque<Content> ahead = new ArrayDeque<>(headers.isEmpty() ? List.of() : files.values());
    while (!ahead.isEmpty()) {
      String text = ahead.pop().start(MAX_SOURCE_BYTES);
      for (Entry header : headers) {
        String name = header.readableName();
        if (!files.containsKey(name) && text.contains(name)) {
          addFile(header, name);
          ahead.add(Objects.requireNonNull(files.get(name)));
        }
      }
    }
  }

  private void addFile(Entry file, String name) throws IOException, NoProgramException {
    if (file.isArchive()) {
      innerArchives.put(name, file);
    } else if (languages.isSource(file.name()) || isHeader(file)) {
      try (InputStream in = file.content().open()) {
        byte[] text = in.readNBytes(MAX_SOURCE_BYTES - bytes + 1);
        bytes += text.length;
        files.put(
            name,
            outward || file.isOutwardLink() ? Content.of(text).unquotable() : Content.of(text));
      }
      if (bytes > MAX_SOURCE_BYTES || files.size() > MAX_SOURCES) {
        throw new NoProgramException(
            "its sources are past the limit of "
                + (MAX_SOURCE_BYTES >> 20)
                + " MiB in "
                + Words.count(MAX_SOURCES, "file"),
            true);
      }
    } else if (file.failure() != null && !name.contains(".")) {
      throw file.failure(); // It may be a folder.
    } else {
      others.put(name, file);
    }
  }

  private String nothingToBuild() {
    List<String> names = new ArrayList<>();
    innerArchives.keySet().forEach(name -> names.add(name + " (nested too deep to be opened)"));
    names.addAll(files.keySet());
    names.addAll(others.keySet());
    names.addAll(links);
    return names.isEmpty()
        ? "nothing to build: it holds no source file"
        : "nothing to build: no source file in a known language, only " + Words.some(names);
  }
}
