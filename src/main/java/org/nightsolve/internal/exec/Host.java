package org.nightsolve.internal.exec;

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
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;

/** Finds out whether this machine can supervise and isolate, and starts runners to suit. */
final class Host {

  private static final List<String> SUPERVISOR_SOURCES =
      List.of(
          "supervisor.c", "files.h", "partner.h", "processes.h", "run.h", "syscalls.h", "wire.h");

  private final Isolation isolation;
  private final WorkFolder scratch;
  private final Set<Path> hidden = ConcurrentHashMap.newKeySet();
  private final Lazy<Optional<Path>> supervisor;
  private final Lazy<Optional<Sandbox>> sandbox = new Lazy<>(this::findSandbox);
  private volatile String whyUnsupervised = "this is not Linux";

  Host(Isolation isolation, boolean isLinux, WorkFolder scratch) {
    this.isolation = isolation;
    this.scratch = scratch;
    this.supervisor = new Lazy<>(() -> isLinux ? findSupervisor() : Optional.empty());
  }

  void hide(Path path) {
    hidden.add(path);
  }

  /** Fails if isolation is on and cannot be had. */
  boolean isIsolated() {
    return sandbox.get().isPresent();
  }

  /** A built program's folder, as the program sees it. */
  String nameOf(Site site) {
    return isIsolated() ? Sandbox.PROGRAM : String.valueOf(site.folder());
  }

  void noticeIfUnsupervised() {
    if (supervisor.get().isEmpty()) {
      scratch.notice(
          "only wall time is measured, and memory is not limited, as " + whyUnsupervised);
    }
  }

  Runner start(Site site) throws IOException {
    if (site.folder() != null && isIsolated()) {
      return start(site, sandbox.get().orElseThrow());
    }
    Path own = scratch.newFolder();
    if (supervisor.get().isEmpty()) {
      return new PlainRunner(site, own);
    }
    List<String> command =
        new ArrayList<>(List.of(supervisor.get().get().toString(), own.toString()));
    if (site.folder() == null || site.building()) {
      command.add(Objects.toString(site.folder(), "."));
    }
    return new Supervisor(site.builder(command, own.toString()), own + "/work", scratch.folder());
  }

  private Runner start(Site site, Sandbox within) throws IOException {
    return new Supervisor(
        site.builder(within.command(site), Sandbox.SCRATCH),
        Sandbox.SCRATCH + "/work",
        scratch.folder());
  }

  private Optional<Path> findSupervisor() {
    Optional<Path> compiler = Toolchain.program("cc", "gcc", "clang");
    whyUnsupervised = "there is no C compiler (install gcc)";
    try {
      if (compiler.isPresent()) {
        Path program = buildSupervisor(compiler.get());
        whyUnsupervised =
            "programs cannot run in " + scratch.folder().getParent() + " (set TMPDIR)";
        return Optional.of(program).filter(Files::isExecutable);
      }
    } catch (IOException e) {
      whyUnsupervised = "the supervisor does not compile (" + Printable.reason(e) + ")";
    }
    return Optional.empty();
  }

  private Path buildSupervisor(Path compiler) throws IOException {
    Map<String, Content> sources = new HashMap<>();
    for (String name : SUPERVISOR_SOURCES) {
      try (InputStream in = Host.class.getResourceAsStream(name)) {
        sources.put(name, Content.of(in.readAllBytes()));
      }
    }
    String key = Fingerprint.of(Fingerprint.ofFiles(sources), Toolchain.identity(compiler));
    Path folder = scratch.newFolder();
    Path program = folder.resolve("supervisor");
    if (!scratch.fetch(key, folder)) {
      for (Map.Entry<String, Content> source : sources.entrySet()) {
        Files.writeString(folder.resolve(source.getKey()), Sources.text(source.getValue()));
      }
      List<String> command =
          List.of(compiler.toString(), "-O1", "-o", program.toString(), program + ".c");
      Site site = new Site(folder, true, List.of(), null);
      OwnCommand.run(site.builder(command, folder.toString()), RunLimits.HELPER.wallOrDefault());
      scratch.keep(key, folder);
    }
    return program;
  }

  private Optional<Sandbox> findSandbox() {
    if (isolation == Isolation.OFF) {
      return Optional.empty();
    }
    String reason;
    Optional<Path> bubblewrap = Toolchain.program("bwrap");
    if (supervisor.get().isEmpty()) {
      reason = whyUnsupervised;
    } else if (bubblewrap.isEmpty()) {
      reason = "bwrap was not found (install the package bubblewrap)";
    } else {
      try {
        Sandbox found = new Sandbox(bubblewrap.get(), supervisor.get().get(), hidden);
        Runner trial = start(new Site(scratch.newFolder(), false, List.of(), null), found);
        Invocation nothing = Invocation.of(Invocation.EMPTY, RunLimits.HELPER);
        trial.run(new Request(List.of("true"), nothing, true)).close();
        trial.close();
        return Optional.of(found);
      } catch (IOException e) {
        reason = "bubblewrap fails here, and needs user namespaces (" + Printable.reason(e) + ")";
      }
    }
    if (isolation == Isolation.ON) {
      throw new CommandException(
          ExitCode.UNAVAILABLE,
          "programs cannot be isolated, as "
              + reason
              + "; --isolate off runs them with your own rights");
    }
    scratch.notice("programs are not isolated, as " + reason);
    return Optional.empty();
  }
}
