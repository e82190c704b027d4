package org.nightsolve.internal.exec;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.nightsolve.internal.base.PathParts;

/** Tells which class starts a program for the JVM. */
final class MainClass {

  private static final List<String> MAIN_NAMES = List.of("main", "solution");

  private MainClass() {}

  /** The class that is asked for, or has a usual name, or is named like a file; else the first. */
  static Optional<String> of(Path folder, Sources sources) throws IOException {
    List<String> classes = JavaSources.mainClasses(folder);
    List<String> preferred = new ArrayList<>(MAIN_NAMES);
    if (sources.entry() != null) {
      preferred.addAll(0, List.of(sources.entry(), PathParts.stem(sources.entry())));
    }
    sources.files().keySet().forEach(name -> preferred.add(PathParts.stem(name)));
    return preferred.stream()
        .flatMap(wanted -> classes.stream().filter(name -> plain(name).endsWith(plain(wanted))))
        .findFirst()
        .or(() -> classes.stream().findFirst());
  }

  /** Without what a compiler adds or changes when it names a class after its file. */
  private static String plain(String name) {
    return "." + name.replaceAll("[^\\p{L}\\d.]|Kt$", "").toLowerCase(Locale.ROOT);
  }
}
