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
 * Reads the source files and headers of one program into memory, and leaves all else. Used once.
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
  private final List<String> others = new ArrayList<>();
  private boolean outward;
  private int bytes;

  /**
   * Prepares to read.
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
  public Map<String, Content> read(Entry entry, List<Entry> headers)
      throws IOException, NoProgramException {
    outward = entry.isOutwardLink();
    try (Archives archives = new Archives(MAX_UNPACKED_BYTES)) {
      if (entry.isFolder()) {
        addFolder(entry, "");
      } else {
        addFile(entry, entry.readableName());
        addHeaders(headers);
      }
      // The class's archive may hold a student's; outside one, a student's may hold another.
      for (int levels = entry.file() == null ? 1 : 2; levels > 0 && !hasSource(); levels--) {
        Map<String, Entry> closed = new TreeMap<>(innerArchives);
        innerArchives.clear();
        for (Map.Entry<String, Entry> archive : closed.entrySet()) {
          addFolder(archives.open(archive.getValue()), archive.getKey() + "/");
        }
      }
    }
    if (!hasSource()) {
      throw new NoProgramException(nothingToBuild());
    }
    return files;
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
      throw new NoProgramException(Printable.reason(e));
    }
    for (Map.Entry<String, Entry> found : below.entrySet()) {
      Entry entry = found.getValue();
      if (entry.isLink() && (entry.isFolder() || !(followsLinks || entry.liesIn(top)))) {
        others.add(prefix + found.getKey() + " (a link, which is not followed)");
      } else if (!entry.isFolder()) {
        addFile(entry, prefix + found.getKey());
      }
    }
  }

  /** Only those that a file already read names, as the folder may hold much else. */
  private void addHeaders(List<Entry> headers) throws IOException, NoProgramException {
    Deque<Content> unread = new ArrayDeque<>(headers.isEmpty() ? List.of() : files.values());
    while (!unread.isEmpty()) {
      String text = unread.pop().start(MAX_SOURCE_BYTES);
      for (Entry header : headers) {
        String name = header.readableName();
        if (!files.containsKey(name) && text.contains(name)) {
          addFile(header, name);
          unread.add(Objects.requireNonNull(files.get(name)));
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
                + Words.count(MAX_SOURCES, "file"));
      }
    } else if (file.failure() != null) {
      throw file.failure();
    } else {
      others.add(name);
    }
  }

  private String nothingToBuild() {
    List<String> names = new ArrayList<>();
    innerArchives.keySet().forEach(name -> names.add(name + " (nested too deep to be opened)"));
    names.addAll(files.keySet());
    names.addAll(others);
    return names.isEmpty()
        ? "nothing to build: it holds no source file"
        : "nothing to build: no source file in a known language, only " + Words.some(names);
  }
}
