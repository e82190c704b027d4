package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.row.ErrorCode;

/** Turns sources into a program, with the first toolchain that accepts them. Thread-safe. */
final class Builder {

  private static final int MAX_SOURCE_MIB = 64;
  private static final List<String> SCRIPTS =
      List.of(Engine.SHELL, "-c", "if [ -e build ]; then ./build || exit; fi; chmod +x run");

  /** The helpers with which languages.toml starts Python and the JVM. */
  private static final Map<String, Content> SUPPORT =
      Map.of(
          ".support/sitecustomize.py", Content.of(Host.resource("sitecustomize.py")),
          ".support/org/nightsolve/internal/exec/JvmStart.class",
              Content.of(JavaSources.asJava8(Host.resource("JvmStart.class"))));

  private final Engine engine;
  private final Compilers compilers;
  private final Map<Language, Optional<Toolchain>> toolchains = new ConcurrentHashMap<>();
  private final Map<Toolchain, Path> prepared = new ConcurrentHashMap<>();

  /** The toolchains that have built their trivial program. */
  private final Set<Toolchain> sound = ConcurrentHashMap.newKeySet();

  Builder(Engine engine) {
    this.engine = engine;
    this.compilers = new Compilers(engine);
  }

  private List<Toolchain> toolchainsFor(Sources sources) throws IOException {
    return installed(engine.languages().rowsFor(sources));
  }

  private List<Toolchain> installed(List<Language> rows) {
    return rows.stream()
        .flatMap(row -> toolchains.computeIfAbsent(row, Toolchain::find).stream())
        .toList();
  }

  String fingerprint(Sources sources) throws IOException {
    return Fingerprint.of(
        List.of(Fingerprint.ofFiles(sources.files()), Fingerprint.ofFiles(SUPPORT)),
        sources.entry(),
        sources.isScripted(),
        sources.compileLimits(),
        engine.host.isIsolated(),
        toolchainsFor(sources).stream().map(Toolchain::fingerprint).toList());
  }

  String interpreter(Sources sources) {
    try {
      List<Toolchain> tools = sources.isScripted() ? List.of() : toolchainsFor(sources);
      boolean isPython = !tools.isEmpty() && !tools.get(0).language().python().isEmpty();
      return isPython ? StringUtils.substringBefore(tools.get(0).version(), '\n') : "";
    } catch (IOException e) {
      return ""; // The build reports the unreadable source.
    }
  }

  Build build(Sources sources) {
    try {
      long bytes = sources.files().values().stream().mapToLong(Content::size).sum();
      if (!sources.isScripted() && toolchainsFor(sources).isEmpty()) {
        return engine.languages().whyUnbuildable(sources);
      } else if (bytes > MAX_SOURCE_MIB * RunLimits.MIB) {
        return compileError("the files hold more than " + MAX_SOURCE_MIB + " MiB");
      }
      return sources.isScripted() ? byScripts(sources.inMemory()) : inLanguage(sources.inMemory());
    } catch (Compilers.OverLimit e) {
      return new Unbuilt(ErrorCode.COMPILE_ERROR, String.valueOf(e.getMessage()), true);
    } catch (IOException e) {
      return new Unbuilt(ErrorCode.JUDGE_ERROR, "cannot build: " + Printable.reason(e));
    }
  }

  private Build byScripts(Sources sources) throws IOException {
    Site site = new Site(engine.scratch.newFolder(), true, toolchainsFor(sources), null);
    // Cached only if isolated: a script may embed its folder's path, which otherwise changes.
    String identity = engine.host.isIsolated() ? fingerprint(sources) : null;
    Invocation given = invocation(sources, ProgramParts.withUnixScripts(sources.files()));
    Optional<String> error = compilers.compile(identity, new Request(site, SCRIPTS, given), null);
    List<String> run = List.of(engine.host.nameOf(site.folder(), Sandbox.PROGRAM) + "/run");
    return error.isPresent()
        ? compileError(error.get())
        : new BuiltProgram(engine, site.built(), null, run, Map.of());
  }

  private Build inLanguage(Sources sources) throws IOException {
    Build refusal = null;
    String fault = "";
    for (Toolchain toolchain : toolchainsFor(sources)) {
      Build build = with(toolchain, sources, true);
      if (build instanceof Program) {
        return build;
      }
      // If a trivial program fails too, the toolchain is broken, and the verdict is JE.
      Language row = toolchain.language();
      Content trivial = Content.of(row.trivial().getBytes(UTF_8));
      Sources probe = Sources.of(Map.of("Main." + row.extensions().get(0), trivial));
      if (trivial.size() > 0
          && !sound.contains(toolchain)
          && with(toolchain, probe, false) instanceof Unbuilt failure) {
        fault = cannotBuild(toolchain, failure.message());
      } else {
        sound.add(toolchain);
        refusal = build; // Later rows accept more, so their message names the true error.
      }
    }
    return refusal != null
        ? inOtherLanguage(sources).orElse(refusal)
        : new Unbuilt(ErrorCode.JUDGE_ERROR, fault);
  }

  private Optional<Build> inOtherLanguage(Sources sources) throws IOException {
    Language refusing = engine.languages().of(sources).orElseThrow();
    for (Toolchain toolchain : installed(engine.languages().rowsAfter(refusing, sources))) {
      if (with(toolchain, sources, true) instanceof Program program) {
        return Optional.of(program);
      }
    }
    return Optional.empty();
  }

  /**
   * Compiles all sources, or else those that no other includes: an #include may be switched off.
   */
  private Build with(Toolchain toolchain, Sources sources, boolean kept) throws IOException {
    Language row = toolchain.language();
    Map<String, Content> files =
        new TreeMap<>(
            row.run().contains("{class}") ? JavaSources.renamed(sources.files()) : sources.files());
    List<String> names = files.keySet().stream().filter(row::compiles).toList();
    files.putAll(SUPPORT);
    Build build = compile(toolchain, sources, files, names, kept);
    List<String> fewer = build instanceof Program ? names : ProgramParts.notIncluded(names, files);
    return fewer.isEmpty() || fewer.equals(names)
        ? build
        : compile(toolchain, sources, files, fewer, kept);
  }

  private Build compile(
      Toolchain toolchain,
      Sources sources,
      Map<String, Content> files,
      List<String> names,
      boolean kept)
      throws IOException {
    Language row = toolchain.language();
    boolean byFile = (row.run() + " " + row.build()).contains("{main}");
    List<String> mains = byFile ? mainFiles(names, sources) : List.of("");
    if (mains.size() != 1) {
      String advice = String.join(", ", names) + "; name it main." + row.extensions().get(0);
      return compileError("cannot tell which is the main file among " + advice);
    }
    Path folder = engine.scratch.newFolder();
    Site site = new Site(folder, true, List.of(toolchain), prepared(toolchain));
    String jars = ProgramParts.jars(files, engine.host.nameOf(folder, Sandbox.PROGRAM));
    List<String> command = row.build().isEmpty() ? List.of("true") : row.build();
    command = compilers.filled(command, site, Map.of("main", mains.get(0), "jars", jars), names);
    // The key omits the entry class, which does not affect compiling.
    String identity =
        Fingerprint.of(
            Fingerprint.ofFiles(files),
            names,
            mains,
            sources.compileLimits(),
            engine.host.isIsolated(),
            toolchain.fingerprint());
    Optional<String> error =
        compilers.compile(
            kept ? identity : null,
            new Request(site, command, invocation(sources, files)),
            row.precompile().isEmpty() ? null : toolchain);
    boolean byClass = row.run().contains("{class}");
    Optional<String> main =
        error.isEmpty() && byClass ? MainClass.of(folder, sources) : Optional.of(mains.get(0));
    if (error.isPresent() || main.isEmpty()) {
      Folders.delete(folder);
      return compileError(error.orElse("no class has a method main(String[])"));
    }
    Map<String, String> values = Map.of("main", main.get(), "class", main.get(), "jars", jars);
    List<String> run = compilers.filled(row.run(), site, values, names);
    Map<String, Content> data = ProgramParts.data(sources.files(), engine.languages());
    return new BuiltProgram(engine, site.built(), row, run, data);
  }

  private static Invocation invocation(Sources sources, Map<String, Content> files) {
    return Invocation.of(Invocation.EMPTY, sources.compileLimits()).withFiles(files);
  }

  private List<String> mainFiles(List<String> names, Sources sources) throws IOException {
    if (sources.entry() != null && names.contains(sources.entry())) {
      return List.of(sources.entry());
    }
    return names.size() == 1
        ? names
        : MainFiles.likeliest(
            new MainFiles(engine.languages(), sources.files())
                .all().stream().filter(names::contains).toList());
  }

  /** What a toolchain makes once for all of its builds, if anything. No submission has a part. */
  private @Nullable Path prepared(Toolchain toolchain) throws IOException {
    if (toolchain.language().prepare().isEmpty()) {
      return null;
    }
    synchronized (toolchain) {
      if (!prepared.containsKey(toolchain)) {
        Path folder = engine.scratch.newFolder();
        Site site = new Site(folder, true, List.of(toolchain), null);
        List<String> command =
            compilers.filled(toolchain.language().prepare(), site, Map.of(), List.of());
        Optional<String> error =
            compilers.compile(
                toolchain.fingerprint(), new Request(site, command, Compilers.BUILD), null);
        if (error.isPresent()) {
          throw new IOException(cannotBuild(toolchain, error.get()));
        }
        prepared.put(toolchain, folder);
      }
      return prepared.get(toolchain);
    }
  }

  private static String cannotBuild(Toolchain toolchain, String message) {
    String error = Unbuilt.fromFirstError(message).stream().findFirst().orElse("");
    return toolchain.programs().get(0) + " cannot build even a trivial program: " + error;
  }

  private static Build compileError(String message) {
    return new Unbuilt(ErrorCode.COMPILE_ERROR, message);
  }
}
