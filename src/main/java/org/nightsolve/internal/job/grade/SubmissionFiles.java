package org.nightsolve.internal.job.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.exec.Sources;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.files.Entry;

/** Reads the source files and headers of one submission, and leaves all else. Used once. */
final class SubmissionFiles {
  static final int MAX_DEPTH = 32;
  static final int MAX_SOURCE_BYTES = 8 << 20;
  private static final int MAX_ENTRIES = 10_000;
  private static final int MAX_SOURCES = 500;
  private static final long MAX_UNPACKED_BYTES = 256L << 20;
  private static final int MAX_NAMED = 5;

  /** Folders that hold source files which nobody wrote by hand. */
  private static final Pattern TOOL_FOLDER =
      Pattern.compile("(?s)cmake-build-.*|CMakeFiles|node_modules|__pycache__|site-packages|venv");

  private final Languages languages;
  private final Set<Path> notSubmissions;
  private final Map<String, Content> files = new TreeMap<>();
  private final Map<String, Entry> innerArchives = new TreeMap<>();
  private final List<String> others = new ArrayList<>();
  private boolean outward;
  private int entries;
  private int bytes;

  SubmissionFiles(Languages languages, Set<Path> notSubmissions) {
    this.languages = languages;
    this.notSubmissions = notSubmissions;
  }

  static boolean isToolFolder(Entry entry) {
    return entry.isFolder()
        && (TOOL_FOLDER.matcher(entry.name()).matches() || entry.child("pyvenv.cfg").isPresent());
  }

  static boolean isHeader(Entry entry) {
    return !entry.isFolder()
        && (Sources.isHeader(entry.name()) || entry.name().equalsIgnoreCase("package.json"));
  }

  /** The files by their paths in the submission, in memory. One at least is a source file. */
  Map<String, Content> read(Submission submission) throws IOException, NoProgramException {
    Entry entry = submission.entry();
    outward = entry.isOutwardLink();
    try (Archives archives = new Archives(MAX_UNPACKED_BYTES)) {
      if (entry.isFolder()) {
        addFolder(entry, entry, "", 0);
      } else {
        addFile(entry, entry.readableName());
        addHeaders(submission.headers());
      }
      // The class's archive may hold a student's; outside one, a student's may hold another.
      for (int levels = entry.file() == null ? 1 : 2; levels > 0 && !hasSource(); levels--) {
        Map<String, Entry> closed = new TreeMap<>(innerArchives);
        innerArchives.clear();
        for (Map.Entry<String, Entry> archive : closed.entrySet()) {
          Entry top = archives.open(archive.getValue());
          addFolder(top, top, archive.getKey() + "/", 0);
        }
      }
    }
    if (!hasSource()) {
      throw new NoProgramException(nothingToBuild());
    }
    return files;
  }

  /** Whether a folder has neither a source file nor an archive, as far as it can be read. */
  boolean isWithoutSources(Entry folder) {
    try {
      addFolder(folder, folder, "", 0);
    } catch (IOException | NoProgramException e) {
      // What was found up to there decides.
    }
    return !hasSource() && innerArchives.isEmpty();
  }

  private boolean hasSource() {
    return files.keySet().stream().anyMatch(languages::isSource);
  }

  private void addFolder(Entry folder, Entry top, String prefix, int depth)
      throws IOException, NoProgramException {
    if (depth > MAX_DEPTH) {
      throw new NoProgramException("its folders are nested more than " + MAX_DEPTH + " deep");
    }
    for (Entry child : folder.children()) {
      String name = prefix + child.readableName();
      if (++entries > MAX_ENTRIES) {
        throw new NoProgramException("it holds more than " + Words.count(MAX_ENTRIES, "file"));
      }
      if (child.isHidden() || isToolFolder(child)) {
        continue;
      }
      if (child.linkTarget() != null && (child.isFolder() || !child.liesIn(top))) {
        // It might lead to an answer file, or to someone else's work.
        others.add(name + " (a link, which is not followed)");
      } else if (!child.isFolder()) {
        addFile(child, name);
      } else if (!notSubmissions.contains(Roster.realPath(child))) {
        addFolder(child, top, name + "/", depth + 1);
      }
    }
  }

  /** Only those that a file already read names, as the folder may hold much else. */
  private void addHeaders(List<Entry> headers) throws IOException, NoProgramException {
    Deque<Content> unread = new ArrayDeque<>(headers.isEmpty() ? List.of() : files.values());
    while (!unread.isEmpty()) {
      String text;
      try (InputStream in = unread.pop().open()) {
        text = new String(in.readAllBytes(), UTF_8);
      }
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
        : "nothing to build: no source file in a known language, only " + some(names);
  }

  /** The first few, between commas. */
  static String some(List<String> names) {
    return String.join(", ", names.subList(0, Math.min(MAX_NAMED, names.size())))
        + (names.size() > MAX_NAMED ? " and " + (names.size() - MAX_NAMED) + " more" : "");
  }
}
