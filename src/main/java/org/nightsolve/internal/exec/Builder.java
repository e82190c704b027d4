package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.Printable;

/** Turns sources into a program. Thread-safe. */
final class Builder {

  private static final long MAX_SOURCE_BYTES = 64 * RunLimits.MIB;
  private static final int MAX_MESSAGE_CHARACTERS = 8000;
  private static final int SIGKILL = 9;

  /** The output limit also bounds the files that a compiler writes. */
  private static final RunLimits COMPILER = RunLimits.HELPER.withOutput(256 * RunLimits.MIB);

  /** A compiler that fails like this says nothing about the source. */
  private static final Pattern MACHINE_FAULT =
      Pattern.compile(
          "(?m)(: No space left on device|: Disk quota exceeded|Killed signal terminated program"
              + " \\S+|^Error occurred during initialization of VM)$");

  private final Engine engine;
  private final Languages languages;
  private final Map<Language, Optional<Toolchain>> toolchains = new HashMap<>();
  private final Map<String, Object> locks = new ConcurrentHashMap<>();

  Builder(Engine engine, Languages languages) {
    this.engine = engine;
    this.languages = languages;
  }

  private synchronized List<Toolchain> installed(List<Language> rows) {
    return rows.stream()
        .flatMap(row -> toolchains.computeIfAbsent(row, Toolchain::find).stream())
        .toList();
  }

  private List<Toolchain> toolchainsFor(Sources sources) throws IOException {
    return installed(
        sources.isScripted()
            ? languages.all()
            : languages
                .of(sources)
                .map(row -> languages.named(row.name(), sources.python()))
                .orElse(List.of()));
  }

  String fingerprint(Sources sources) throws IOException {
    return Fingerprint.of(
        Fingerprint.ofFiles(sources.files()),
        sources.entry(),
        sources.isScripted(),
        engine.host().isIsolated(),
        toolchainsFor(sources).stream().map(Toolchain::fingerprint).toList());
  }

  String interpreter(Sources sources) {
    try {
      for (Toolchain toolchain :
          sources.isScripted() ? List.<Toolchain>of() : toolchainsFor(sources)) {
        if (!toolchain.language().python().isEmpty()) {
          List<String> command = new ArrayList<>(toolchain.language().version());
          command.add(0, toolchain.programs().get(0).toString());
          return OwnCommand.run(command, RunLimits.HELPER.wallOrDefault()).strip();
        }
      }
      return "";
    } catch (IOException e) {
      return ""; // The build reports the unreadable source.
    }
  }

  Build build(Sources sources) {
    try {
      Language language = languages.of(sources).orElse(null);
      if (sources.files().values().stream().mapToLong(Content::size).sum() > MAX_SOURCE_BYTES
          && (sources.isScripted() || language != null)) {
        return compileError(
            "the files hold more than " + MAX_SOURCE_BYTES / RunLimits.MIB + " MiB");
      } else if (sources.isScripted()) {
        return byScripts(sources);
      } else if (language != null) {
        return inLanguage(sources, language);
      }
      return sources.language() != null
          ? new Build.Failure(
              Build.Kind.NO_COMPILER,
              "conf/languages.toml has no language " + Printable.quote(sources.language()))
          : new Build.Failure(
              Build.Kind.NO_SOURCE,
              "no source file in a known language (" + languages.extensions() + ")");
    } catch (IOException e) {
      return new Build.Failure(Build.Kind.FAULT, "cannot build: " + Printable.reason(e));
    }
  }

  private Build byScripts(Sources sources) throws IOException {
    Site site = new Site(engine.scratch().newFolder(), true, toolchainsFor(sources), null);
    String fingerprint = fingerprint(sources);
    List<String> command =
        List.of(Engine.SHELL, "-c", "if [ -e build ]; then ./build || exit; fi; chmod +x run");
    Optional<String> error = compile(fingerprint, site, command, sources.files());
    return error.isPresent()
        ? compileError(error.get())
        : new BuiltProgram(
            engine, site, null, fingerprint, List.of(engine.host().nameOf(site) + "/run"));
  }

  private Build inLanguage(Sources sources, Language language) throws IOException {
    Build failure = null;
    for (Toolchain toolchain : toolchainsFor(sources)) {
      Build build = with(toolchain, sources);
      if (build instanceof Program) {
        return build;
      }
      // The last row is the language's plainest tool, whose messages its users know.
      failure = build;
    }
    if (failure != null) {
      return failure;
    }
    List<Language> rows = languages.named(language.name(), sources.python());
    String install = rows.isEmpty() ? "" : rows.get(rows.size() - 1).install();
    List<String> missing = new ArrayList<>();
    missing.add(
        rows.stream().flatMap(row -> row.tool().stream()).collect(Collectors.joining(" or ")));
    missing.addAll(language.needs());
    return new Build.Failure(
        Build.Kind.NO_COMPILER,
        language.name()
            + " needs "
            + String.join(" and ", missing)
            + ", which was not found"
            + (install.isEmpty() ? "" : "; install the package " + install));
  }

  private Build with(Toolchain toolchain, Sources sources) throws IOException {
    Language language = toolchain.language();
    boolean byClass = language.run().contains("{class}");
    Map<String, Content> files =
        byClass ? JavaSources.renamed(sources.files(), language::owns) : sources.files();
    List<String> names = files.keySet().stream().filter(language::compiles).toList();
    Map<String, String> values = new HashMap<>();
    values.put("{tool}", toolchain.programs().get(0).toString());
    if (String.valueOf(language.run()).contains("{main}")
        || String.valueOf(language.build()).contains("{main}")) {
      List<String> mains = EntryPoints.mainFiles(names, sources);
      if (mains.size() != 1) {
        return compileError(
            "cannot tell which is the main file among "
                + String.join(", ", names)
                + "; name it main."
                + language.extensions().get(0));
      }
      values.put("{main}", mains.get(0));
    }
    Path folder = engine.scratch().newFolder();
    Site site = new Site(folder, true, List.of(toolchain), null);
    values.put("{folder}", engine.host().nameOf(site));
    String fingerprint = fingerprint(sources);
    List<String> command = language.build().isEmpty() ? List.of("true") : language.build();
    Optional<String> error =
        compile(Fingerprint.of(fingerprint, language), site, filled(command, values, names), files);
    if (error.isPresent()) {
      return compileError(error.get());
    }
    if (byClass) {
      Optional<String> main = EntryPoints.mainClass(folder, sources);
      if (main.isEmpty()) {
        Folders.delete(folder);
        return compileError("no class has a method main(String[])");
      }
      values.put("{class}", main.get());
    }
    return new BuiltProgram(
        engine, site, language, fingerprint, filled(language.run(), values, names));
  }

  private static List<String> filled(
      List<String> command, Map<String, String> values, List<String> files) {
    List<String> words = new ArrayList<>();
    for (String word : command) {
      if (word.equals("{files}")) {
        // A compiler would take a name such as "-o" or "@x" for an option.
        files.forEach(
            file -> words.add(Character.isLetterOrDigit(file.charAt(0)) ? file : "./" + file));
      } else {
        words.add(
            BuiltProgram.PLACEHOLDER
                .matcher(word)
                .replaceAll(
                    key ->
                        Matcher.quoteReplacement(values.getOrDefault(key.group(), key.group()))));
      }
    }
    return words;
  }

  /** Fills the site's folder from the cache or by the compiler, and returns any compile error. */
  private Optional<String> compile(
      String key, Site site, List<String> command, Map<String, Content> files) throws IOException {
    Path folder = Objects.requireNonNull(site.folder());
    synchronized (locks.computeIfAbsent(key, unused -> new Object())) {
      if (engine.scratch().fetch(key, folder)) {
        return Optional.empty();
      }
      Request request =
          new Request(command, Invocation.of(Invocation.EMPTY, COMPILER).withFiles(files), true);
      try (Execution compiler = engine.runners().run(site, request, false)) {
        if (compiler.exitedWith(0)) {
          engine.scratch().keep(key, folder);
          return Optional.empty();
        }
        Folders.delete(folder);
        if (isMachinesFault(compiler)) {
          throw new IOException("the compiler " + compiler.explain());
        }
        return Optional.of(message(compiler));
      }
    }
  }

  /** A source that is too much for its compiler meets the limit on CPU time or memory first. */
  private static boolean isMachinesFault(Execution compiler) {
    return compiler.ending() == Execution.Ending.WALL_LIMIT
        || (compiler.ending() == Execution.Ending.SIGNALLED && compiler.status() == SIGKILL)
        || MACHINE_FAULT.matcher(compiler.errors()).find();
  }

  private static String message(Execution compiler) throws IOException {
    String said;
    try (InputStream in = compiler.output().open()) {
      said = (new String(in.readNBytes(MAX_MESSAGE_CHARACTERS), UTF_8) + compiler.errors()).strip();
    }
    if (said.length() > MAX_MESSAGE_CHARACTERS) {
      said = said.substring(0, MAX_MESSAGE_CHARACTERS) + "\n...";
    }
    if (said.isEmpty() || compiler.ending() != Execution.Ending.EXITED) {
      said = "the compiler " + compiler.describe() + "\n" + said;
    }
    return said.replace("\t", "    ")
        .lines()
        .map(Printable::escape)
        .collect(Collectors.joining("\n"));
  }

  private static Build compileError(String message) {
    return new Build.Failure(Build.Kind.COMPILE_ERROR, message);
  }
}
