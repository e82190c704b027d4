package org.nightsolve.internal.exec;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A language's compiler or interpreter, as found on this machine.
 *
 * @param programs the tool itself, then the others that the language needs
 */
record Toolchain(Language language, List<Path> programs) {

  static final List<String> SYSTEM_PATH = List.of("/usr/local/bin", "/usr/bin", "/bin");

  /** Where installers put tools that cron's PATH lacks. */
  private static final List<String> USUAL_PLACES =
      List.of(
          "/usr/local/go/bin",
          "/opt/homebrew/bin",
          "~/.cargo/bin",
          "~/.pyenv/shims",
          "~/.sdkman/candidates/java/current/bin",
          "~/.sdkman/candidates/kotlin/current/bin",
          "~/.ghcup/bin",
          "~/.local/bin");

  private static final Duration LOCATE_TIME = Duration.ofSeconds(60);

  static Optional<Toolchain> find(Language language) {
    List<Path> programs = new ArrayList<>();
    for (String name : language.tool()) {
      for (Path candidate : candidates(name)) {
        if (programs.isEmpty()) {
          locate(candidate, language.locate()).ifPresent(programs::add);
        }
      }
    }
    language.needs().forEach(name -> program(name).ifPresent(programs::add));
    return programs.size() > language.needs().size()
        ? Optional.of(new Toolchain(language, programs))
        : Optional.empty();
  }

  /** The first program with one of the names. */
  static Optional<Path> program(String... names) {
    return Stream.of(names)
        .flatMap(name -> candidates(name).stream())
        .flatMap(candidate -> locate(candidate, List.of()).stream())
        .findFirst();
  }

  static String home() {
    return Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
  }

  private static List<Path> candidates(String name) {
    List<String> folders = new ArrayList<>();
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
    folders.addAll(List.of(path.split(File.pathSeparator, -1)));
    folders.addAll(SYSTEM_PATH);
    folders.add(System.getProperty("java.home") + "/bin");
    USUAL_PLACES.forEach(place -> folders.add(place.replace("~", home())));
    return folders.stream()
        .map(folder -> name.startsWith("/") ? new File(name) : new File(folder + "/" + name))
        .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
        .map(File::toPath)
        .distinct()
        .toList();
  }

  /**
   * The program behind a link or a version manager's shim, which would not work in a sandbox. Empty
   * for one that does not work outside either.
   */
  private static Optional<Path> locate(Path candidate, List<String> question) {
    try {
      Path found = candidate;
      if (!question.isEmpty()) {
        List<String> command = new ArrayList<>(question);
        command.add(0, candidate.toString());
        found = Path.of(OwnCommand.run(command, LOCATE_TIME).strip());
        if (Files.isDirectory(found)) {
          found = found.resolve("bin").resolve(candidate.getFileName());
        }
      }
      Path real = found.toRealPath();
      // Some programs go by the name under which they are called, as clang++ does.
      Path named = real.resolveSibling(found.getFileName());
      return real.endsWith("ccache")
          ? Optional.empty()
          : Optional.of(Files.exists(named) && Files.isSameFile(named, real) ? named : real);
    } catch (IOException | InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** Changes when a program is replaced, or the language's row is edited. */
  String fingerprint() {
    return Fingerprint.of(language, programs.stream().map(Toolchain::identity).toList());
  }

  static String identity(Path program) {
    return program + " " + program.toFile().length() + " " + program.toFile().lastModified();
  }
}
