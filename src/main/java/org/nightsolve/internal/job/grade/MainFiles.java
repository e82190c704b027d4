package org.nightsolve.internal.job.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nightsolve.internal.exec.Language;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.exec.Sources;
import org.nightsolve.internal.io.Content;

/** Tells which of some source files start a program. It reads their text, and parses nothing. */
final class MainFiles {
  private static final int MAX_READ_BYTES = 1 << 20;

  private static final Pattern MAIN_FUNCTION =
      Pattern.compile(
          "(?m)\\b(int|int32_t|signed|auto|void|Task|func|fun|fn)\\s++[mM]ain\\s*+\\("
              + "|^main\\s*+(\\(|=|::)");
  private static final Pattern COMMENT_LINE = Pattern.compile("(?m)^[ \\t]*+(//|#|/?\\*).*");
  private static final Pattern IMPORT = Pattern.compile("\\b(?:import|from|require)\\b(.*)");
  private static final Pattern NEW_OBJECT = Pattern.compile("\\bnew\\s++(\\w++)");

  private final List<String> withMain = new ArrayList<>();
  private final Set<String> imported = new HashSet<>();

  MainFiles(Languages languages, Map<String, Content> files) throws IOException {
    for (Map.Entry<String, Content> file : files.entrySet()) {
      Optional<Language> language = languages.of(Sources.of(Map.ofEntries(file)));
      String stem = PathParts.stem(file.getKey());
      if (language.isEmpty() || stem.equals("__init__")) {
        continue;
      }
      String code;
      try (InputStream in = file.getValue().open()) {
        code =
            COMMENT_LINE.matcher(new String(in.readNBytes(MAX_READ_BYTES), UTF_8)).replaceAll("");
      }
      boolean isScript = language.get().run().stream().anyMatch(word -> word.contains("{main}"));
      if (isScript || MAIN_FUNCTION.matcher(code).find()) {
        withMain.add(file.getKey());
      }
      (isScript ? IMPORT : NEW_OBJECT)
          .matcher(code)
          .results()
          .flatMap(use -> Stream.of(use.group(1).split("[\\s,.;/'\"()]+", -1)))
          .filter(word -> !word.equals(stem))
          .forEach(imported::add);
    }
  }

  /** The scripts and the files with a main function, but for those that another file uses. */
  List<String> all() {
    List<String> unused =
        withMain.stream().filter(name -> !imported.contains(PathParts.stem(name))).toList();
    return unused.isEmpty() ? withMain : unused;
  }
}
