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
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Sha256;

/**
 * A language's compiler or interpreter, as found on this machine.
 *
 * @param programs the tool itself, then the others that the language needs
 * @param version what they say of themselves, the tool on the first line
 */
record Toolchain(Language language, List<Path> programs, String version) {

  static final String SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";

  /** Where installers put tools that cron's PATH lacks. */
  private static final String USUAL_PLACES =
      "/usr/local/go/bin:/opt/homebrew/bin:~/.cargo/bin:~/.pyenv/shims:~/.ghcup/bin:~/.local/bin:"
          + "~/.sdkman/candidates/java/current/bin:~/.sdkman/candidates/kotlin/current/bin";

  static Optional<Toolchain> find(Language language) {
    List<Path> programs = new ArrayList<>();
    first(language.tool(), language.locate()).ifPresent(programs::add);
    language.needs().forEach(name -> program(name).ifPresent(programs::add));
    if (programs.size() <= language.needs().size()) {
      return Optional.empty();
    }
    StringBuilder version =
        new StringBuilder(version(programs.get(0), language.version(), programs));
    programs.stream().skip(1).forEach(other -> version.append(version(other, List.of(), programs)));
    return Optional.of(new Toolchain(language, programs, version.toString()));
  }

  /** The first program with one of the names. */
  static Optional<Path> program(String... names) {
    return first(List.of(names), List.of());
  }

  private static Optional<Path> first(List<String> names, List<String> question) {
    String path = Objects.toString(System.getenv("PATH"), "") + ":" + SYSTEM_PATH;
    path += ":" + System.getProperty("java.home") + "/bin:" + USUAL_PLACES.replace("~", home());
    for (String name : names) {
      for (String folder : StringUtils.split(path, ':')) {
        File file = new File(name.startsWith("/") ? name : folder + "/" + name);
        boolean runs = file.isAbsolute() && file.isFile() && file.canExecute();
        Optional<Path> found = runs ? locate(file.toPath(), question) : Optional.empty();
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  static String home() {
    return Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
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
    return Fingerprint.of(language, version);
  }

  /**
   * What a program prints of its version, without its folder. A hash of its bytes is added for a
   * script, which may add flags, and stands in for a version that the program does not tell.
   */
  static String version(Path program, List<String> question, List<Path> toolchain) {
    List<String> command = command(program, question.isEmpty() ? List.of("--version") : question);
    ProcessBuilder asking = Site.withPlainEnvironment(command, toolchain, home());
    String said = orEmpty(() -> OwnCommand.run(asking.redirectErrorStream(true)));
    boolean hashed =
        said.isBlank() || orEmpty(() -> Sources.start(Content.of(program), 2)).equals("#!");
    String hash = hashed ? orEmpty(() -> Sha256.of(Content.of(program))) : "";
    return said.replace("" + program.getParent(), "") + "\n" + hash + SystemUtils.OS_ARCH;
  }

  private static String orEmpty(IOSupplier<String> text) {
    try {
      return text.get();
    } catch (IOException e) {
      return ""; // If the program cannot run at all, its first build says so.
    }
  }

  private static List<String> command(Path program, List<String> arguments) {
    return Stream.concat(Stream.of(program.toString()), arguments.stream()).toList();
  }
}
