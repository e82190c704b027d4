package org.nightsolve.internal.exec;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;

/** Lends out runners, never more than there are slots, and keeps a few idle ones. Thread-safe. */
final class Runners {

  private final Host host;
  private final int slots;
  private final long maxIdle;

  /** Fair, so that a run that needs all slots gets them. */
  private final Semaphore free;

  private final Map<Runner, Site> live = new ConcurrentHashMap<>();

  /** The most recently used is first. Whoever removes a runner from here owns it. */
  private final Deque<Runner> idle = new ConcurrentLinkedDeque<>();

  private final Deque<Path> idlePipes = new ConcurrentLinkedDeque<>();
  private volatile boolean closed;

  Runners(Host host, int slots) {
    this.host = host;
    this.slots = slots;
    // Starting a sandbox costs as much as ten short runs, and an idle one about a megabyte.
    this.maxIdle = Math.max(2L * slots, Math.min(128, 32L * slots));
    this.free = new Semaphore(slots, true);
  }

  /**
   * Slurm and systemd end a job by signalling all its processes, and a program may die before this
   * one hears of it. So a run that such a signal ended is repeated once, and the second stands.
   */
  Execution run(Request request, boolean alone) throws IOException {
    IOFunction<List<Runner>, Execution> work = runners -> runners.get(0).run(request);
    Execution first = with(List.of(request.site()), alone, work);
    if (!first.mayHaveBeenKilled()) {
      return first;
    }
    first.close();
    return with(List.of(request.site()), alone, work);
  }

  /** Repeats as {@link #run} does. */
  Program.Dialogue converse(Request own, Request other, int accepting, boolean alone)
      throws IOException {
    Program.Dialogue first = converseOnce(own, other, accepting, alone);
    return first.submission().mayHaveBeenKilled() || first.validator().mayHaveBeenKilled()
        ? converseOnce(own, other, accepting, alone)
        : first;
  }

  /** Takes one slot for both programs, as each mostly waits while the other computes. */
  private Program.Dialogue converseOnce(Request own, Request other, int accepting, boolean alone)
      throws IOException {
    Path unused = idlePipes.poll();
    Path pipes = unused != null ? unused : host.newPipes();
    List<Site> sites = List.of(own.site().withShared(pipes), other.site().withShared(pipes));
    return with(
        sites,
        alone,
        runners -> {
          if (!(runners.get(0) instanceof Supervisor submission
              && runners.get(1) instanceof Supervisor validator)) {
            throw new IOException("interactive problems need Linux and a C compiler");
          }
          String folder = host.nameOf(pipes, Sandbox.SHARED);
          Program.Dialogue dialogue = submission.converse(own, validator, other, folder, accepting);
          idlePipes.push(pipes);
          return dialogue;
        });
  }

  private <T> T with(List<Site> sites, boolean alone, IOFunction<List<Runner>, T> work)
      throws IOException {
    int permits = alone ? slots : 1;
    List<Runner> runners = new ArrayList<>();
    try {
      free.acquire(permits);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw CommandException.interrupted();
    }
    try {
      for (Site site : sites) {
        runners.add(lease(site));
        requireOpen();
      }
      T result = work.apply(runners);
      // What is left in the list is ended below.
      runners.removeIf(
          runner -> !sites.get(0).building() && runner.isClean() && idle.offerFirst(runner));
      for (Runner oldest; idle.size() > maxIdle && (oldest = idle.pollLast()) != null; ) {
        runners.add(oldest);
      }
      return result;
    } finally {
      free.release(permits);
      runners.forEach(this::end);
      requireOpen();
    }
  }

  private Runner lease(Site site) throws IOException {
    for (Runner runner : List.copyOf(idle)) {
      if (site.equals(live.get(runner)) && idle.remove(runner)) {
        return runner;
      }
    }
    Runner runner = host.start(site);
    live.put(runner, site);
    return runner;
  }

  /** Closing kills the programs, so the result of a run that it overtook means nothing. */
  private void requireOpen() {
    if (closed) {
      throw CommandException.interrupted();
    }
  }

  private void end(Runner runner) {
    live.remove(runner);
    runner.close();
  }

  /** Ends the idle runners of the program in a folder. */
  void discard(@Nullable Path folder) {
    live.forEach(
        (runner, site) -> {
          if (Objects.equals(site.folder(), folder) && idle.remove(runner)) {
            end(runner);
          }
        });
  }

  void close() {
    closed = true;
    live.keySet().forEach(this::end);
  }
}
