package org.nightsolve.internal.exec;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import org.nightsolve.internal.base.CommandException;

/** Lends out runners, never more than there are slots, and keeps a few idle ones. Thread-safe. */
final class Runners {

  /** One side of a dialogue. */
  record Turn(Site site, Request request) {}

  private record Lease(Site site, Runner runner) {}

  /** Starting a sandbox costs as much as ten short runs, and an idle one about a megabyte. */
  private static final int IDLE_PER_SLOT = 32;

  private static final int MAX_IDLE = 128;

  private final Host host;
  private final WorkFolder scratch;
  private final int slots;
  private final Queue<Path> idlePipes = new ConcurrentLinkedQueue<>();

  /** Fair, so that a run that needs all slots gets them. */
  private final Semaphore free;

  // Guarded by this. The most recently used is first.
  private final Deque<Lease> idle = new ArrayDeque<>();
  private final Set<Runner> live = new HashSet<>();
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

  /** Takes one slot for both programs, as each mostly waits while the other computes. */
  Program.Dialogue converse(Turn own, Turn other, int accepting, boolean alone) throws IOException {
    int taken = acquire(alone);
    List<Lease> leases = new ArrayList<>();
    boolean reusable = false;
    try {
      Path pipes = leasePipes();
      leases.add(lease(own.site().withShared(pipes)));
      leases.add(lease(other.site().withShared(pipes)));
      if (!(leases.get(0).runner() instanceof Supervisor submission
          && leases.get(1).runner() instanceof Supervisor validator)) {
        throw new IOException("interactive problems need Linux and a C compiler");
      }
      String folder = host.nameOf(pipes, Sandbox.SHARED);
      submission.send(own.request(), List.of(folder + "/questions", folder + "/answers"));
      validator.send(other.request(), List.of(folder + "/answers", folder + "/questions"));
      Execution validated = validator.receive(other.request(), submission);
      if (!validated.exitedWith(accepting)) {
        submission.tell(Supervisor.STOP);
      }
      Execution submitted = submission.receive(own.request(), validator);
      submission.awaitPipesClosed();
      validator.awaitPipesClosed();
      idlePipes.add(pipes);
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
    Path folder = idlePipes.poll();
    if (folder == null) {
      folder = scratch.newFolder();
      String mkfifo = Toolchain.program("mkfifo").map(Path::toString).orElse("mkfifo");
      OwnCommand.run(new ProcessBuilder(mkfifo, folder + "/questions", folder + "/answers"));
    }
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
