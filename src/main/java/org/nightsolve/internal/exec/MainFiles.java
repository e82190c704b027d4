package org.nightsolve.internal.exec;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.PathParts;

/** Tells which of some source files start a program. It reads their text, and parses nothing. */
public final class MainFiles {
  private static final int MAX_READ_BYTES = 1 << 20;

  private static final Pattern MAIN_FUNCTION =
      Pattern.compile(
          "(?m)\\b(int|int32_t|signed|auto|void|Task|func|fun|fn)\\s++[mM]ain\\s*+\\("
              + "|^main\\s*+(\\(|=|::)");
  private static final Pattern COMMENT =
      Pattern.compile("(?m)^[ \\t]*+(?://|#).*|(?<!\\S)/\\*(?s:.*?)(?:\\*/|\\z)");
  private static final Pattern IMPORT = Pattern.compile("\\b(?:import|from|require)\\b(.*)");

  /** As in {@code new Stack} or {@code Stack.of}. */
  private static final Pattern CLASS_USE =
      Pattern.compile("\\b((?<=new )\\w++|[A-Z]\\w*+(?=\\.\\w++\\())");

  private static final Pattern SIDE_FOLDER =
      Pattern.compile("(?i)(^|/)(out|build|target|obj|dist|docs?|tests?|old|backup)/");
  private static final Pattern SIDE_NAME =
      Pattern.compile(
          "Tests?$|(?i)(^|[^a-z])(gen|generator|test|tests|tester|brute|checker|setup|old|backup"
              + "|copy|tempCodeRunnerFile)($|[^a-z])");

  private final List<String> withMain = new ArrayList<>();
  private final Set<String> imported = new HashSet<>();

  public MainFiles(Languages languages, Map<String, Content> files) throws IOException {
    for (Map.Entry<String, Content> file : files.entrySet()) {
      Optional<Language> language = languages.of(Sources.of(Map.ofEntries(file)));
      String stem = PathParts.stem(file.getKey());
      if (language.isEmpty() || stem.equals("__init__")) {
        continue;
      }
      String code = COMMENT.matcher(file.getValue().start(MAX_READ_BYTES)).replaceAll("");
      boolean isScript = language.get().run().stream().anyMatch(word -> word.contains("{main}"));
      if (isScript || MAIN_FUNCTION.matcher(code).find()) {
        withMain.add(file.getKey());
      }
      if (isInSideFolder(file.getKey()) || hasSideName(file.getKey())) {
        continue; // A test uses the program, and is not the program.
      }
      (isScript ? IMPORT : CLASS_USE)
          .matcher(code)
          .results()
          .flatMap(use -> Stream.of(use.group(1).split("[\\s,.;/'\"()]+", -1)))
          .filter(word -> !word.equals(stem))
          .forEach(imported::add);
    }
  }

  /** Whether it lies where builds, tests or old versions are kept. */
  public static boolean isInSideFolder(String path) {
    return SIDE_FOLDER.matcher(path).find();
  }

  /** Whether it is named like a tool, a test or an old version. */
  static boolean hasSideName(String path) {
    return SIDE_NAME.matcher(PathParts.stem(path)).find();
  }

  /** Whether one of the files imports this one, or uses its class. */
  public boolean use(String path) {
    return imported.contains(PathParts.stem(path));
  }

  /** The scripts and the files with a main function, but for those that another file uses. */
  public List<String> all() {
    List<String> unused = withMain.stream().filter(name -> !use(name)).toList();
    return unused.isEmpty() ? withMain : unused;
  }

  /** Those of several main files that their folders and names make the likeliest to be meant. */
  public static List<String> likeliest(List<String> mains) {
    List<String> left = prefer(mains, name -> !isInSideFolder(name));
    left = prefer(left, name -> PathParts.stem(name).matches("(?i)main|__main__|solution"));
    left = prefer(left, name -> PathParts.stem(name).equals("__main__"));
    return prefer(left, name -> !hasSideName(name));
  }

  private static List<String> prefer(List<String> names, Predicate<String> better) {
    return names.stream().anyMatch(better) ? names.stream().filter(better).toList() : names;
  }
}
