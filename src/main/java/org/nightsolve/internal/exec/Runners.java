package org.nightsolve.internal.exec;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.nightsolve.internal.base.CommandException;

/** Lends out runners, never more than there are slots, and keeps a few idle ones. Thread-safe. */
final class Runners {

  private record Lease(Site site, Runner runner) {}

  /** Starting a sandbox costs as much as ten short runs, and an idle one about a megabyte. */
  private static final int IDLE_PER_SLOT = 32;

  private static final int MAX_IDLE = 128;

  private final Host host;
  private final WorkFolder scratch;
  private final int slots;

  /** Fair, so that a run that needs all slots gets them. */
  private final Semaphore free;

  // Guarded by this. The most recently used is first.
  private final Deque<Lease> idle = new ArrayDeque<>();
  private final Set<Runner> live = new HashSet<>();
  private final Deque<Path> idlePipes = new ArrayDeque<>();
  private boolean closed;

  Runners(Host host, WorkFolder scratch, int slots) {
    this.host = host;
    this.scratch = scratch;
    this.slots = slots;
    this.free = new Semaphore(slots, true);
  }

  Execution run(Site site, Request request, boolean alone) throws IOException {
    int taken = acquire(alone);
    try {
      Lease lease = lease(site);
      boolean reusable = false;
      try {
        Execution execution = lease.runner().run(request);
        reusable = !site.building();
        return execution;
      } finally {
        giveBack(lease, reusable);
      }
    } finally {
      free.release(taken);
    }
  }

  /** The two mostly take turns, and so share a slot. */
  Program.Dialogue converse(
      Site site,
      Request request,
      Site validatorSite,
      Request validation,
      int accepting,
      boolean alone)
      throws IOException {
    int taken = acquire(alone);
    List<Lease> leases = new ArrayList<>();
    boolean reusable = false;
    try {
      Path pipes = leasePipes();
      leases.add(lease(site.withPipes(pipes)));
      leases.add(lease(validatorSite.withPipes(pipes)));
      if (!(leases.get(0).runner() instanceof Supervisor submission
          && leases.get(1).runner() instanceof Supervisor validator)) {
        throw new IOException("interactive problems need Linux and a C compiler");
      }
      String folder = host.isIsolated() ? Sandbox.PIPES : pipes.toString();
      submission.send(request, List.of(folder + "/questions", folder + "/answers"));
      validator.send(validation, List.of(folder + "/answers", folder + "/questions"));
      Execution validated = validator.receive(validation);
      if (!validated.exitedWith(accepting)) {
        submission.stop();
      }
      Execution submitted = submission.receive(request);
      submission.awaitPipesClosed();
      validator.awaitPipesClosed();
      synchronized (this) {
        idlePipes.push(pipes);
      }
      reusable = true;
      return new Program.Dialogue(submitted, validated);
    } finally {
      free.release(taken);
      for (Lease lease : leases) {
        giveBack(lease, reusable);
      }
    }
  }

  private int acquire(boolean alone) {
    int wanted = alone ? slots : 1;
    try {
      free.acquire(wanted);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw CommandException.interrupted();
    }
    return wanted;
  }

  private Path leasePipes() throws IOException {
    synchronized (this) {
      if (!idlePipes.isEmpty()) {
        return idlePipes.pop();
      }
    }
    Path folder = scratch.newFolder();
    String mkfifo = Toolchain.program("mkfifo").map(Path::toString).orElse("mkfifo");
    OwnCommand.run(
        List.of(mkfifo, folder + "/questions", folder + "/answers"), Duration.ofMinutes(1));
    return folder;
  }

  private Lease lease(Site site) throws IOException {
    synchronized (this) {
      requireOpen();
      for (Iterator<Lease> leases = idle.iterator(); leases.hasNext(); ) {
        Lease lease = leases.next();
        if (Objects.equals(lease.site(), site)) {
          leases.remove();
          return lease;
        }
      }
    }
    Runner runner = host.start(site);
    synchronized (this) {
      if (!closed) {
        live.add(runner);
        return new Lease(site, runner);
      }
    }
    runner.close();
    throw CommandException.interrupted();
  }

  /** Fails if the engine was closed meanwhile, as the run's result then means nothing. */
  private void giveBack(Lease lease, boolean reusable) {
    Lease spent = lease;
    synchronized (this) {
      requireOpen();
      if (reusable && lease.runner().isClean()) {
        idle.addFirst(lease);
        if (idle.size() <= Math.max(2L * slots, Math.min(MAX_IDLE, (long) IDLE_PER_SLOT * slots))) {
          return;
        }
        spent = idle.removeLast();
      }
      live.remove(spent.runner());
    }
    spent.runner().close();
  }

  private void requireOpen() {
    if (closed) {
      throw CommandException.interrupted();
    }
  }

  /** Ends the idle runners of one program, and deletes its files. */
  void discard(Site site) {
    List<Lease> spent;
    synchronized (this) {
      spent =
          idle.stream()
              .filter(lease -> Objects.equals(lease.site().folder(), site.folder()))
              .toList();
      idle.removeAll(spent);
      spent.forEach(lease -> live.remove(lease.runner()));
    }
    spent.forEach(lease -> lease.runner().close());
    if (site.folder() != null) {
      scratch.delete(site.folder());
    }
  }

  void close() {
    List<Runner> all;
    synchronized (this) {
      closed = true;
      all = List.copyOf(live);
      live.clear();
      idle.clear();
    }
    all.forEach(Runner::close);
  }
}
