package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.concurrent.ConcurrentUtils;
import org.apache.commons.lang3.concurrent.LazyInitializer;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;

/** Finds out whether this machine can supervise and isolate, and starts runners to suit. */
final class Host {

  /** The modules of supervisor.c. Each has a header, and uses only earlier ones. */
  static final List<String> MODULES =
      List.of("wire files processes tally partner syscalls rlimits run faults".split(" "));

  private final Isolation isolation;
  private final WorkFolder scratch;
  final Set<Path> hidden = ConcurrentHashMap.newKeySet();
  private final Supplier<Optional<Path>> supervisor;
  private final Supplier<Optional<Sandbox>> sandbox = once(this::findSandbox);
  private volatile String whyUnsupervised = "this is not Linux";

  /** The flags compile the supervisor. They are null on a system where it cannot run. */
  Host(Isolation isolation, @Nullable List<String> flags, WorkFolder scratch) {
    this.isolation = isolation;
    this.scratch = scratch;
    this.supervisor = once(() -> flags == null ? Optional.empty() : findSupervisor(flags));
  }

  static <T> Supplier<T> once(Supplier<T> maker) {
    LazyInitializer<T> lazy = LazyInitializer.<T>builder().setInitializer(maker::get).get();
    return () -> ConcurrentUtils.initializeUnchecked(lazy);
  }

  static byte[] resource(String name) {
    return Uncheck.apply(IOUtils::resourceToByteArray, "/org/nightsolve/internal/exec/" + name);
  }

  /** Fails if isolation is on and cannot be had. */
  boolean isIsolated() {
    return isolation != Isolation.OFF && sandbox.get().isPresent();
  }

  /** A folder as a program sees it, which in a sandbox is at its mount point. */
  String nameOf(@Nullable Path folder, String mountPoint) {
    return isIsolated() ? mountPoint : String.valueOf(folder);
  }

  void noticeIfUnsupervised() {
    if (supervisor.get().isEmpty()) {
      scratch.notice(
          "only wall time is measured, and memory is not limited, as " + whyUnsupervised);
    }
  }

  Runner start(Site site) throws IOException {
    if (site.folder() != null && isIsolated()) {
      return sandbox.get().orElseThrow().start(site, scratch.folder);
    }
    Path own = scratch.newFolder();
    Path program = supervisor.get().orElse(null);
    if (program == null) {
      return new PlainRunner(own);
    }
    List<String> command = new ArrayList<>(List.of(program.toString(), own.toString()));
    if (site.folder() == null || site.building()) {
      command.add(Objects.toString(site.folder(), "."));
    }
    return new Supervisor(site, command, own.toString(), scratch.folder);
  }

  /** A folder with the two named pipes of a dialogue. */
  Path newPipes() throws IOException {
    Path folder = scratch.newFolder();
    String mkfifo = Toolchain.program("mkfifo").map(Path::toString).orElse("mkfifo");
    OwnCommand.run(new ProcessBuilder(mkfifo, folder + "/questions", folder + "/answers"));
    return folder;
  }

  private Optional<Path> findSupervisor(List<String> flags) {
    Optional<Path> compiler = Toolchain.program("cc", "gcc", "clang");
    whyUnsupervised = "there is no C compiler (install gcc)";
    try {
      if (compiler.isPresent()) {
        Path program = buildSupervisor(compiler.get(), flags);
        whyUnsupervised = "programs cannot run in " + scratch.folder.getParent() + " (set TMPDIR)";
        return Optional.of(program).filter(Files::isExecutable);
      }
    } catch (IOException e) {
      scratch.requireRoom();
      whyUnsupervised = "the supervisor does not compile (" + Printable.reason(e) + ")";
    }
    return Optional.empty();
  }

  private Path buildSupervisor(Path compiler, List<String> flags) throws IOException {
    Path folder = scratch.newFolder();
    List<String> names = new ArrayList<>(List.of("supervisor.c"));
    MODULES.forEach(module -> names.addAll(List.of(module + ".c", module + ".h")));
    List<String> texts = names.stream().map(name -> new String(resource(name), UTF_8)).toList();
    String key = Fingerprint.of(texts, flags, Toolchain.version(compiler, List.of(), List.of()));
    if (!scratch.cache.fetch(key, folder)) {
      List<String> command = new ArrayList<>(List.of(compiler.toString(), "-o", "supervisor"));
      command.addAll(flags);
      names.stream().filter(name -> name.endsWith(".c")).forEach(command::add);
      for (String name : names) {
        Files.write(folder.resolve(name), resource(name));
      }
      ProcessBuilder builder = Site.withPlainEnvironment(command, List.of(), folder.toString());
      OwnCommand.run(builder.directory(folder.toFile()));
      scratch.keep(key, folder);
    }
    return folder.resolve("supervisor");
  }

  private Optional<Sandbox> findSandbox() {
    String reason;
    Optional<Path> bubblewrap = Toolchain.program("bwrap");
    if (supervisor.get().isEmpty()) {
      reason = whyUnsupervised;
    } else if (bubblewrap.isEmpty()) {
      reason = "bwrap was not found (install the package bubblewrap)";
    } else {
      try {
        Sandbox found = new Sandbox(bubblewrap.get(), supervisor.get().get(), hidden);
        Site site = new Site(scratch.newFolder(), false, List.of(), null);
        try (Runner trial = found.start(site, scratch.folder)) {
          trial.run(new Request(site, List.of("true"), Compilers.BUILD));
        }
        return Optional.of(found);
      } catch (IOException e) {
        scratch.requireRoom();
        reason = "bubblewrap fails here, and needs user namespaces (" + Printable.reason(e) + ")";
      }
    }
    if (isolation == Isolation.ON) {
      reason += "; --isolate off runs them with your own rights";
      throw new CommandException(ExitCode.UNAVAILABLE, "programs cannot be isolated, as " + reason);
    }
    scratch.notice("programs are not isolated, as " + reason);
    return Optional.empty();
  }
}
