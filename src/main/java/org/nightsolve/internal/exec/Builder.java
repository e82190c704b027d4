package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.Printable;

/** Turns sources into a program, with the first toolchain that accepts them. Thread-safe. */
final class Builder {

  private static final long MAX_SOURCE_BYTES = 64 * RunLimits.MIB;
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{[a-z]+}");

  private final Engine engine;
  private final Compilers compilers;
  private final Map<Language, Optional<Toolchain>> toolchains = new ConcurrentHashMap<>();
  private final Map<Toolchain, Path> prepared = new HashMap<>();

  /** The toolchains that have built their trivial program. */
  private final Set<Toolchain> sound = ConcurrentHashMap.newKeySet();

  Builder(Engine engine) {
    this.engine = engine;
    this.compilers = new Compilers(engine);
  }

  /** A script may call any of them. */
  private List<Toolchain> toolchainsFor(Sources sources) throws IOException {
    List<Language> rows =
        sources.isScripted() ? engine.languages().all() : engine.languages().rowsFor(sources);
    return rows.stream()
        .flatMap(row -> toolchains.computeIfAbsent(row, Toolchain::find).stream())
        .toList();
  }

  String fingerprint(Sources sources) throws IOException {
    return Fingerprint.of(
        Fingerprint.ofFiles(withSupport(sources.files())),
        sources.entry(),
        sources.isScripted(),
        engine.host().isIsolated(),
        toolchainsFor(sources).stream().map(Toolchain::fingerprint).toList());
  }

  String interpreter(Sources sources) {
    try {
      return toolchainsFor(sources).stream()
          .filter(toolchain -> !sources.isScripted() && !toolchain.language().python().isEmpty())
          .map(toolchain -> StringUtils.substringBefore(toolchain.versions().get(0), '\n'))
          .findFirst()
          .orElse("");
    } catch (IOException e) {
      return ""; // The build reports the unreadable source.
    }
  }

  Build build(Sources sources) {
    try {
      if (!sources.isScripted() && toolchainsFor(sources).isEmpty()) {
        return engine.languages().whyUnbuildable(sources);
      } else if (sources.files().values().stream().mapToLong(Content::size).sum()
          > MAX_SOURCE_BYTES) {
        return compileError(
            "the files hold more than " + MAX_SOURCE_BYTES / RunLimits.MIB + " MiB");
      }
      return sources.isScripted() ? byScripts(sources) : inLanguage(sources);
    } catch (IOException e) {
      return new Build.Failure(Build.Kind.FAULT, "cannot build: " + Printable.reason(e));
    }
  }

  private Build byScripts(Sources sources) throws IOException {
    Path folder = engine.scratch().newFolder();
    Site site = new Site(folder, true, toolchainsFor(sources), null);
    List<String> command =
        List.of(Engine.SHELL, "-c", "if [ -e build ]; then ./build || exit; fi; chmod +x run");
    // A script may write down its folder, which only in a sandbox is the same in the next run.
    Optional<String> error =
        engine.host().isIsolated()
            ? compilers.cached(key(fingerprint(sources), site), site, command, sources.files())
            : compilers.run(site, command, sources.files());
    List<String> run = List.of(engine.host().nameOf(folder, Sandbox.PROGRAM) + "/run");
    return error.isPresent() ? compileError(error.get()) : built(site, null, sources, run);
  }

  private Build inLanguage(Sources sources) throws IOException {
    Build refusal = null;
    String fault = "";
    for (Toolchain toolchain : toolchainsFor(sources)) {
      Build build = with(toolchain, sources, true);
      if (build instanceof Program) {
        return build;
      }
      Optional<String> broken = whyBroken(toolchain);
      // The last row is the one that accepts the most, so its message names the true error.
      refusal = broken.isEmpty() ? build : refusal;
      fault = broken.orElse(fault);
    }
    return refusal != null ? refusal : new Build.Failure(Build.Kind.FAULT, fault);
  }

  /** A compiler that refuses a right program, as for a flag it lacks, says nothing of a source. */
  private Optional<String> whyBroken(Toolchain toolchain) throws IOException {
    Language row = toolchain.language();
    Sources trivial =
        Sources.of(
            Map.of("Main." + row.extensions().get(0), Content.of(row.trivial().getBytes(UTF_8))));
    if (!row.trivial().isEmpty()
        && !sound.contains(toolchain)
        && with(toolchain, trivial, false) instanceof Build.Failure failure) {
      return Optional.of(
          toolchain.programs().get(0)
              + " cannot build even a trivial program: "
              + Build.firstError(failure.message()));
    }
    sound.add(toolchain);
    return Optional.empty();
  }

  private Build with(Toolchain toolchain, Sources sources, boolean cached) throws IOException {
    Language row = toolchain.language();
    boolean byClass = row.run().contains("{class}");
    Map<String, Content> files = byClass ? JavaSources.renamed(sources.files()) : sources.files();
    List<String> names = files.keySet().stream().filter(row::compiles).toList();
    Map<String, String> values = new HashMap<>();
    if ((row.run() + " " + row.build()).contains("{main}")) {
      List<String> mains = EntryPoints.mainFiles(names, sources);
      if (mains.size() != 1) {
        String advice = "; name it main." + row.extensions().get(0);
        return compileError(
            "cannot tell which is the main file among " + String.join(", ", names) + advice);
      }
      values.put("{main}", mains.get(0));
    }
    Path folder = engine.scratch().newFolder();
    Site site =
        new Site(
            folder, true, List.of(toolchain), row.prepare().isEmpty() ? null : prepared(toolchain));
    List<String> command =
        filled(row.build().isEmpty() ? List.of("true") : row.build(), site, values, names);
    Optional<String> error =
        cached
            ? compilers.cached(
                key(fingerprint(sources) + row, site), site, command, withSupport(files))
            : compilers.run(site, command, files);
    if (error.isEmpty() && byClass) {
      EntryPoints.mainClass(folder, sources).ifPresent(main -> values.put("{class}", main));
      error =
          values.containsKey("{class}")
              ? error
              : Optional.of("no class has a method main(String[])");
    }
    if (error.isPresent()) {
      Folders.delete(folder);
      return compileError(error.get());
    }
    return built(site, row, sources, filled(row.run(), site, values, names));
  }

  /** What a toolchain makes once for all of its builds. No submission has a part in it. */
  private synchronized Path prepared(Toolchain toolchain) throws IOException {
    Path folder = prepared.get(toolchain);
    if (folder == null) {
      folder = engine.scratch().newFolder();
      Site site = new Site(folder, true, List.of(toolchain), null);
      List<String> command = filled(toolchain.language().prepare(), site, Map.of(), List.of());
      Optional<String> error =
          compilers.cached(key(toolchain.fingerprint(), site), site, command, Map.of());
      if (error.isPresent()) {
        throw new IOException(
            toolchain.programs().get(0) + " fails: " + Build.firstError(error.get()));
      }
      prepared.put(toolchain, folder);
    }
    return folder;
  }

  /** A build may refer to its toolchain's files, so one that has moved must build again. */
  private static String key(String fingerprint, Site site) {
    return Fingerprint.of(
        fingerprint, site.toolchains().stream().map(Toolchain::programs).toList());
  }

  /** Adds the helpers with which languages.toml starts the JVM and Python. */
  private static Map<String, Content> withSupport(Map<String, Content> files) throws IOException {
    Map<String, Content> all = new TreeMap<>(files);
    all.put(".support/sitecustomize.py", Content.of(Host.resource("sitecustomize.py")));
    all.put(
        ".support/org/nightsolve/internal/exec/JvmStart.class",
        Content.of(JavaSources.asJava8(Host.resource("JvmStart.class"))));
    return all;
  }

  private List<String> filled(
      List<String> command, Site site, Map<String, String> more, List<String> files) {
    Map<String, String> values = new HashMap<>(more);
    values.put("{tool}", site.toolchains().get(0).programs().get(0).toString());
    values.put("{folder}", engine.host().nameOf(site.folder(), Sandbox.PROGRAM));
    values.put("{prepared}", engine.host().nameOf(site.shared(), Sandbox.SHARED));
    List<String> words = new ArrayList<>();
    for (String word : command) {
      if (word.equals("{files}")) {
        // A compiler would take a name such as "-o" or "@x" for an option.
        files.forEach(file -> words.add(file.matches("(?s)[\\p{L}\\d_].*") ? file : "./" + file));
      } else {
        Matcher keys = PLACEHOLDER.matcher(word);
        words.add(
            keys.replaceAll(
                key -> Matcher.quoteReplacement(values.getOrDefault(key.group(), key.group()))));
      }
    }
    return words;
  }

  private Program built(Site site, @Nullable Language row, Sources sources, List<String> command)
      throws IOException {
    Site readOnly = new Site(site.folder(), false, site.toolchains(), null);
    return new BuiltProgram(engine, readOnly, row, fingerprint(sources), command);
  }

  private static Build compileError(String message) {
    return new Build.Failure(Build.Kind.COMPILE_ERROR, message);
  }
}
