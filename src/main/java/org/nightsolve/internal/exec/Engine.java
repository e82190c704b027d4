package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.error.CommandException;
import org.nightsolve.internal.error.ExitCode;
import org.nightsolve.internal.io.Content;
import org.nightsolve.internal.io.Folders;
import org.nightsolve.internal.text.Printable;

/**
 * Builds and runs the programs of one command, never more at once than it has threads. Thread-safe.
 * Whatever is costly is set up on first use.
 */
public final class Engine implements AutoCloseable {

  static final String SHELL = "/bin/sh";
  static final boolean IS_LINUX = System.getProperty("os.name").equals("Linux");

  /** A command that a shell would only start, which takes it as long again as a tiny program. */
  private static final Pattern PLAIN_PATH = Pattern.compile("[\\w.+-]*/[\\w./+-]+");

  private static final List<String> SUPERVISOR_SOURCES =
      List.of("supervisor.c", "files.h", "partner.h", "processes.h", "syscalls.h", "wire.h");

  private final Isolation isolation;
  private final Consumer<String> notices;
  private final Cache cache;
  private final Path temporary;
  private final Runners runners;
  private final Thread onExit = new Thread(this::end);
  private final Set<Path> hidden = ConcurrentHashMap.newKeySet();
  private final Set<String> noticed = ConcurrentHashMap.newKeySet();
  private final AtomicLong folders = new AtomicLong();

  private final Lazy<Languages> languages;
  private final Lazy<Builder> builder = new Lazy<>(() -> new Builder(this, languages()));
  private final Lazy<Optional<Path>> supervisor;
  private final Lazy<Optional<Sandbox>> sandbox = new Lazy<>(this::findSandbox);

  /**
   * Opens an engine on the installation's languages and the user's cache.
   *
   * @param notices told, once each, of what this machine lacks
   * @throws CommandException if isolation is on and cannot be had
   */
  public static Engine open(int threads, Isolation isolation, Consumer<String> notices) {
    return new Engine(
        threads, isolation, notices, Languages::installed, Cache.usualFolder(), IS_LINUX);
  }

  Engine(
      int threads,
      Isolation isolation,
      Consumer<String> notices,
      Supplier<Languages> table,
      Path cacheFolder,
      boolean supervised) {
    this.isolation = isolation;
    this.notices = notices;
    this.languages = new Lazy<>(table);
    this.cache = new Cache(cacheFolder, Cache.MAX_BYTES);
    this.supervisor =
        new Lazy<>(() -> supervised ? findSupervisor() : unsupervised("this is not Linux"));
    this.runners = new Runners(this, threads);
    String variable = Objects.requireNonNullElse(System.getenv("TMPDIR"), "");
    Path parent = Path.of(variable.isEmpty() ? System.getProperty("java.io.tmpdir") : variable);
    try {
      temporary = Files.createTempDirectory(parent, "nightsolve-programs-").toRealPath();
    } catch (IOException e) {
      throw new CommandException(
          ExitCode.CANNOT_WRITE, "cannot make a folder in " + parent + ": " + Printable.reason(e));
    }
    Runtime.getRuntime().addShutdownHook(onExit);
    hide(cacheFolder);
    if (isolation == Isolation.ON) {
      try {
        isIsolated();
      } catch (CommandException e) {
        close();
        throw e;
      }
    }
  }

  public Languages languages() {
    return languages.get();
  }

  /** Keeps tests or submissions from sandboxes even if they lie among the system's files. */
  public void hide(Path path) {
    try {
      hidden.add(path.toRealPath());
    } catch (IOException e) {
      hidden.add(path.toAbsolutePath().normalize());
    }
  }

  /** Builds a program, or takes it from the cache. */
  public Build build(Sources sources) {
    return builder.get().build(sources);
  }

  /** Builds a file or folder that the command line names. Only a compile error is returned. */
  public Build build(Path path) {
    Build build;
    try {
      build = build(Sources.of(path));
    } catch (IOException e) {
      throw new CommandException(ExitCode.NO_INPUT, path + ": " + Printable.reason(e));
    }
    if (build instanceof Build.Failure failure && failure.kind() != Build.Kind.COMPILE_ERROR) {
      throw new CommandException(
          failure.kind() == Build.Kind.NO_SOURCE ? ExitCode.USAGE : ExitCode.UNAVAILABLE,
          path + ": " + failure.message());
    }
    return build;
  }

  /** As {@link #build(Path)}, for a program without which the command cannot start. */
  public Program require(Path path, String role) {
    Build build = build(path);
    if (build instanceof Build.Failure failure) {
      throw new CommandException(
          ExitCode.USAGE, "the " + role + " " + path + " does not compile:", failure.message());
    }
    return (Program) build;
  }

  /** The fingerprint that the sources' program would have, without building it. */
  public String fingerprint(Sources sources) throws IOException {
    return builder.get().fingerprint(sources);
  }

  /** A command line, run in the caller's folder and environment. It is never isolated. */
  public Program shell(String command) {
    Path file = PLAIN_PATH.matcher(command).matches() ? Path.of(command) : null;
    List<String> words =
        file != null && isBinary(file) ? List.of(command) : List.of(SHELL, "-c", command);
    return new Program(this, Site.CALLER, null, "", Fingerprint.of(command), words);
  }

  private static boolean isBinary(Path file) {
    if (!Files.isRegularFile(file) || !Files.isExecutable(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(4), UTF_8).equals("\177ELF");
    } catch (IOException e) {
      return false;
    }
  }

  boolean isIsolated() {
    return sandbox.get().isPresent();
  }

  Runners runners() {
    return runners;
  }

  Cache cache() {
    return cache;
  }

  Path newFolder() throws IOException {
    return Files.createDirectory(temporary.resolve(String.valueOf(folders.incrementAndGet())));
  }

  /** A built program's folder, as the program sees it. */
  String nameOf(Site site) {
    return isIsolated() ? Sandbox.PROGRAM : String.valueOf(site.folder());
  }

  void keep(String key, Path built) {
    try {
      cache.keep(key, built);
    } catch (IOException e) {
      notice("builds cannot be kept for the next run: " + Printable.reason(e));
    }
  }

  Runner start(Site site) throws IOException {
    if (site.folder() != null && isIsolated()) {
      return start(site, sandbox.get().orElseThrow());
    }
    Path scratch = newFolder();
    if (supervisor.get().isEmpty()) {
      return new PlainRunner(site, scratch);
    }
    List<String> command =
        new ArrayList<>(List.of(supervisor.get().get().toString(), scratch.toString()));
    if (site.folder() == null || site.building()) {
      command.add(Objects.toString(site.folder(), "."));
    }
    return new Supervisor(site.builder(command, scratch.toString()), scratch + "/work", temporary);
  }

  private Runner start(Site site, Sandbox walls) throws IOException {
    return new Supervisor(
        site.builder(walls.command(site), Sandbox.SCRATCH), Sandbox.SCRATCH + "/work", temporary);
  }

  private Optional<Path> findSupervisor() {
    Optional<Path> compiler = Toolchain.program("cc", "gcc", "clang");
    if (compiler.isEmpty()) {
      return unsupervised("there is no C compiler (install gcc)");
    }
    try {
      Map<String, Content> sources = new HashMap<>();
      for (String name : SUPERVISOR_SOURCES) {
        try (InputStream in = Engine.class.getResourceAsStream(name)) {
          sources.put(name, Content.of(in.readAllBytes()));
        }
      }
      String key = Fingerprint.of(Fingerprint.ofFiles(sources), Toolchain.identity(compiler.get()));
      Path folder = newFolder();
      Path program = folder.resolve("supervisor");
      if (!cache.fetch(key, folder)) {
        for (Map.Entry<String, Content> source : sources.entrySet()) {
          Files.writeString(folder.resolve(source.getKey()), Sources.text(source.getValue()));
        }
        Site site = new Site(folder, true, List.of(), null);
        OwnCommand.run(
            site.builder(
                List.of(compiler.get().toString(), "-O1", "-o", program.toString(), program + ".c"),
                folder.toString()),
            RunLimits.HELPER.wallOrDefault());
        keep(key, folder);
      }
      return Files.isExecutable(program)
          ? Optional.of(program)
          : unsupervised("programs cannot run in " + temporary.getParent() + " (set TMPDIR)");
    } catch (IOException e) {
      return unsupervised("its supervisor does not compile (" + Printable.reason(e) + ")");
    }
  }

  private Optional<Path> unsupervised(String reason) {
    if (isolation == Isolation.ON) {
      throw cannotIsolate(reason);
    }
    unsupervisedBecause = reason;
    return Optional.empty();
  }

  private volatile @Nullable String unsupervisedBecause;

  /** Tells the user, once, if a limit or a source needs the supervisor and there is none. */
  void noticeIfUnsupervised() {
    if (supervisor.get().isEmpty()) {
      notice("only wall time is measured, and memory is not limited, as " + unsupervisedBecause);
    }
  }

  private Optional<Sandbox> findSandbox() {
    if (isolation == Isolation.OFF) {
      return Optional.empty();
    }
    String reason;
    Optional<Path> bubblewrap = Toolchain.program("bwrap");
    if (supervisor.get().isEmpty()) {
      reason = String.valueOf(unsupervisedBecause);
    } else if (bubblewrap.isEmpty()) {
      reason = "bwrap was not found (install the package bubblewrap)";
    } else {
      try {
        Sandbox walls = new Sandbox(bubblewrap.get(), supervisor.get().get(), hidden);
        Runner trial = start(new Site(newFolder(), false, List.of(), null), walls);
        trial
            .run(
                new Request(
                    List.of("true"), Invocation.of(Invocation.EMPTY, RunLimits.HELPER), true))
            .close();
        trial.close();
        return Optional.of(walls);
      } catch (IOException e) {
        reason = "bubblewrap fails here, and needs user namespaces (" + Printable.reason(e) + ")";
      }
    }
    if (isolation == Isolation.ON) {
      throw cannotIsolate(reason);
    }
    notice("programs are not isolated, as " + reason);
    return Optional.empty();
  }

  private static CommandException cannotIsolate(String reason) {
    return new CommandException(
        ExitCode.UNAVAILABLE,
        "programs cannot be isolated, as "
            + reason
            + "; --isolate off runs them with your own rights");
  }

  private void notice(String text) {
    if (noticed.add(text)) {
      notices.accept(text);
    }
  }

  void discard(Site site) {
    runners.discard(site);
    if (site.folder() != null) {
      delete(site.folder());
    }
  }

  private void delete(Path folder) {
    try {
      Folders.delete(folder);
    } catch (IOException e) {
      notice("cannot delete all of " + temporary + ": " + Printable.reason(e));
    }
  }

  private void end() {
    runners.close();
    delete(temporary);
  }

  /** Ends every program, and deletes their files. */
  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException e) {
      return; // The JVM is exiting, and the hook does the rest.
    }
    end();
  }
}
