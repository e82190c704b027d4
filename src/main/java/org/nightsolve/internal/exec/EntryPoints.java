package org.nightsolve.internal.exec;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells where a program of several files or classes starts. */
final class EntryPoints {

  private static final List<String> MAIN_NAMES = List.of("__main__", "main", "solution");

  private EntryPoints() {}

  /** The file that is asked for, or has a usual name, or that no other mentions. */
  static List<String> mainFiles(List<String> names, Sources sources) throws IOException {
    if (sources.entry() != null && names.contains(sources.entry())) {
      return List.of(sources.entry());
    }
    for (String usual : MAIN_NAMES) {
      List<String> named =
          names.stream().filter(name -> stem(name).equalsIgnoreCase(usual)).toList();
      if (!named.isEmpty()) {
        return named;
      }
    }
    List<String> unused = new ArrayList<>(names);
    for (String name : names) {
      String text = Sources.text(Objects.requireNonNull(sources.files().get(name)));
      unused.removeIf(
          other ->
              !other.equals(name)
                  && (stem(other).equals("__init__")
                      || Pattern.compile("\\b" + Pattern.quote(stem(other)) + "\\b")
                          .matcher(text)
                          .find()));
    }
    return unused;
  }

  /** The class that is asked for, or has a usual name, or is named like a file; else the first. */
  static Optional<String> mainClass(Path folder, Sources sources) throws IOException {
    List<String> classes = JavaSources.mainClasses(folder);
    List<String> preferred = new ArrayList<>(MAIN_NAMES);
    if (sources.entry() != null) {
      preferred.addAll(0, List.of(sources.entry(), stem(sources.entry())));
    }
    sources.files().keySet().forEach(name -> preferred.add(stem(name)));
    return preferred.stream()
        .flatMap(wanted -> classes.stream().filter(name -> plain(name).endsWith(plain(wanted))))
        .findFirst()
        .or(() -> classes.stream().findFirst());
  }

  /** Without what a compiler adds or changes when it names a class after its file. */
  private static String plain(String name) {
    return "." + name.replaceAll("[^\\p{L}\\d.]|Kt$", "").toLowerCase(Locale.ROOT);
  }

  private static String stem(String name) {
    return name.replaceAll("(?s)^.*/|\\.[^./]*$", "");
  }
}
