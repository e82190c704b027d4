package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.nightsolve.internal.base.Content;

/** Sorts a program's files by what each is for. */
final class ProgramParts {

  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^[ \\t]*+#[ \\t]*+include[ \\t]*+[<\"]([^\">\\n\\x00]++)");
  private static final Pattern CRLF_LINE = Pattern.compile("[^\\r\\n\\x00]*+\\r\\n");

  /** Data is copied for every run. */
  private static final long MAX_DATA_BYTES = 4 * RunLimits.MIB;

  private static final int MAX_DATA_FILES = 256;

  private ProgramParts() {}

  /** The names that no source or header includes, from its own folder or from the top one. */
  static List<String> notIncluded(List<String> names, Map<String, Content> files)
      throws IOException {
    Set<String> included = new HashSet<>();
    for (Map.Entry<String, Content> file : files.entrySet()) {
      if (names.contains(file.getKey()) || Sources.isHeader(file.getKey())) {
        String folder = FilenameUtils.getPath(file.getKey());
        INCLUDE
            .matcher(Sources.text(file.getValue()))
            .results()
            .flatMap(include -> Stream.of(include.group(1), folder + include.group(1)))
            .forEach(name -> included.add(FilenameUtils.normalize(name, true)));
      }
    }
    return names.stream().filter(name -> !included.contains(name)).toList();
  }

  /** The end of a class path, with each jar after a colon. One that is no zip would stop javac. */
  static String jars(Map<String, Content> files, String folder) throws IOException {
    StringBuilder path = new StringBuilder();
    for (Map.Entry<String, Content> file : files.entrySet()) {
      if (file.getKey().matches("(?i)[^:]+\\.jar") && file.getValue().start(2).equals("PK")) {
        path.append(':').append(folder).append('/').append(file.getKey());
      }
    }
    return path.toString();
  }

  /** What a program may want to open: the smallest of its files that are no sources. */
  static Map<String, Content> data(Map<String, Content> files, Languages languages) {
    Map<String, Content> data = new TreeMap<>();
    long bytes = 0;
    for (Map.Entry<String, Content> file :
        files.entrySet().stream()
            .filter(file -> !languages.isSource(file.getKey()) && !Sources.isHeader(file.getKey()))
            .sorted(Comparator.comparing(file -> file.getValue().size()))
            .limit(MAX_DATA_FILES)
            .toList()) {
      bytes += file.getValue().size();
      if (bytes <= MAX_DATA_BYTES) {
        data.put(file.getKey(), file.getValue());
      }
    }
    return data;
  }

  /** The files, with LF for CRLF in the scripts {@code build} and {@code run}. */
  static Map<String, Content> withUnixScripts(Map<String, Content> files) throws IOException {
    Map<String, Content> mended = new TreeMap<>(files);
    for (String name : Sources.SCRIPTS) {
      String text = new String(files.getOrDefault(name, Invocation.EMPTY).readAll(), ISO_8859_1);
      if (CRLF_LINE.matcher(text).lookingAt()) {
        mended.put(name, Content.of(text.replace("\r\n", "\n").getBytes(ISO_8859_1)));
      }
    }
    return mended;
  }
}
