package org.nightsolve.internal.exec;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Sha256;

/**
 * A language's compiler or interpreter, as found on this machine.
 *
 * @param programs the tool itself, then the others that the language needs
 * @param versions what each of them says of itself
 */
record Toolchain(Language language, List<Path> programs, List<String> versions) {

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

  static Optional<Toolchain> find(Language language) {
    List<Path> programs = new ArrayList<>();
    first(language.tool(), language.locate()).ifPresent(programs::add);
    language.needs().forEach(name -> program(name).ifPresent(programs::add));
    if (programs.size() <= language.needs().size()) {
      return Optional.empty();
    }
    List<String> versions = new ArrayList<>();
    for (Path program : programs) {
      versions.add(version(program, versions.isEmpty() ? language.version() : List.of(), programs));
    }
    return Optional.of(new Toolchain(language, programs, versions));
  }

  /** The first program with one of the names. */
  static Optional<Path> program(String... names) {
    return first(List.of(names), List.of());
  }

  private static Optional<Path> first(List<String> names, List<String> question) {
    return names.stream()
        .flatMap(name -> candidates(name).stream())
        .distinct()
        .map(candidate -> locate(candidate, question))
        .flatMap(Optional::stream)
        .findFirst();
  }

  static String home() {
    return Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
  }

  private static List<Path> candidates(String name) {
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
    List<String> folders = new ArrayList<>(List.of(path.split(File.pathSeparator, -1)));
    folders.addAll(SYSTEM_PATH);
    folders.add(System.getProperty("java.home") + "/bin");
    USUAL_PLACES.forEach(place -> folders.add(place.replace("~", home())));
    return folders.stream()
        .map(folder -> name.startsWith("/") ? new File(name) : new File(folder + "/" + name))
        .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
        .map(File::toPath)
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
        found = Path.of(OwnCommand.run(OwnCommand.asCaller(command(candidate, question))).strip());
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

  /** The same wherever and whenever the toolchain was installed. */
  String fingerprint() {
    return Fingerprint.of(language, versions, System.getProperty("os.arch"));
  }

  /**
   * What a program prints of its version, without its folder. A hash of its bytes is added for a
   * script, which may add flags, and stands in for a version that the program does not tell.
   */
  static String version(Path program, List<String> question, List<Path> toolchain) {
    List<String> command = command(program, question.isEmpty() ? List.of("--version") : question);
    String said = "";
    try {
      said =
          OwnCommand.run(
              Site.withPlainEnvironment(command, toolchain, home()).redirectErrorStream(true));
    } catch (IOException e) {
      // If it cannot run at all, its first build says so.
    }
    try {
      Content file = Content.of(program);
      boolean hashed = said.isBlank() || Sources.start(file, 2).equals("#!");
      return said.replace(String.valueOf(program.getParent()), "")
          + "\n"
          + (hashed ? Sha256.of(file) : "");
    } catch (IOException e) {
      return said;
    }
  }

  private static List<String> command(Path program, List<String> arguments) {
    return Stream.concat(Stream.of(program.toString()), arguments.stream()).toList();
  }
}
