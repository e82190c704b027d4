package org.nightsolve.internal.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Folders;

/**
 * An output folder that this process holds for one run. The run is written under {@code .staging},
 * forced to disk and renamed into {@code runs}; then {@code latest} is swapped. Wherever the
 * process dies, the previous run is whole, and all debris is in two folders that the next run
 * clears.
 */
public final class OutputFolder implements Closeable {
  private final Disk disk;
  private final Path root;
  private final Path runs;
  private final Path latest;
  private final Path staging;
  private final Path pruning;
  private final FolderLock lock;
  private List<KeptRun> kept = new ArrayList<>();
  private String id = "";
  private boolean published;
  private boolean closed;

  private OutputFolder(Path root, Disk disk) throws IOException {
    this.disk = disk;
    this.root = root;
    this.runs = root.resolve("runs");
    this.latest = root.resolve("latest");
    this.staging = root.resolve(".staging");
    this.pruning = root.resolve(".pruning");
    this.lock = FolderLock.acquire(root);
  }

  /** Locks the folder and reads which runs it keeps. It needs no free space in a used folder. */
  public static OutputFolder open(Path root, Instant start) throws IOException {
    return open(root, start, new Disk() {});
  }

  static OutputFolder open(Path root, Instant start, Disk disk) throws IOException {
    Folders.create(root);
    OutputFolder folder = new OutputFolder(root, disk);
    try {
      folder.prepare(start);
      return folder;
    } catch (IOException | RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  public Path root() {
    return root;
  }

  public Path logs() {
    return root.resolve("logs");
  }

  public String runId() {
    return id;
  }

  /** The runs of an output folder that is not locked, newest first. It changes nothing. */
  public static List<KeptRun> keptRuns(Path root) throws IOException {
    return Journal.read(root);
  }

  /** Newest first. */
  public List<KeptRun> keptRuns() {
    return List.copyOf(kept);
  }

  /** Makes the folder in which this run's reports are written. */
  public synchronized Path stage() throws IOException {
    requireOpen();
    return Files.createDirectories(staging.resolve(id));
  }

  /** Where scratch files may go once the run is staged. It is cleared afterwards. */
  public Path scratch() {
    return staging;
  }

  /** Makes the staged run the latest. It excludes {@link #close}, which a signal may call. */
  public synchronized void publish(RunInfo run) throws IOException {
    requireOpen();
    Path staged = staging.resolve(id);

    RunFiles.writeList(staged);
    disk.force(staged);
    Path nextLatest = stageLatest(staged);
    disk.rename(staged, runs.resolve(id));
    Folders.force(runs);
    try {
      swapLatest(nextLatest);
    } catch (IOException e) {
      disk.rename(runs.resolve(id), staged);
      throw e;
    }
    published = true;
    kept.add(0, new KeptRun(runs.resolve(id), JobKey.of(run)));
    Folders.force(root);
  }

  public synchronized boolean isPublished() {
    return published;
  }

  /**
   * Removes all of this job's runs but the newest {@code keep} and the spared one, and returns
   * their ids. One that cannot be removed is told of, and holds up no other.
   */
  public synchronized List<String> prune(
      RunInfo job, int keep, @Nullable String sparedId, BiConsumer<String, IOException> failures) {
    String key = JobKey.of(job);
    List<KeptRun> own = kept.stream().filter(run -> key.equals(run.jobKey())).toList();
    List<String> pruned = new ArrayList<>();
    for (int i = own.size() - 1; i >= keep && !closed; i--) {
      KeptRun run = own.get(i);
      try {
        if (!run.id().equals(sparedId)) {
          if (Folders.isFolder(run.folder())) {
            delete(run.folder());
            pruned.add(run.id());
          }
          kept.removeIf(other -> other.id().equals(run.id()));
        }
      } catch (IOException e) {
        failures.accept(run.id(), e);
      }
    }
    return pruned;
  }

  /** How many jobs without a name have runs here. Nothing prunes those of a job that has ended. */
  public long unnamedJobs() {
    return keptRuns().stream()
        .filter(run -> Folders.isFolder(run.folder()))
        .map(KeptRun::jobKey)
        .filter(key -> key != null && !JobKey.isNamed(key))
        .distinct()
        .count();
  }

  /** Notes which runs are kept, and their order, for the next run. */
  public synchronized void writeJournal() throws IOException {
    if (!closed) {
      Journal.write(Journal.file(staging), kept);
      disk.rename(Journal.file(staging), Journal.file(root));
    }
  }

  /** Discards whatever was not published, and lets the next run in. */
  @Override
  public synchronized void close() throws IOException {
    if (!closed) {
      closed = true;
      try {
        Folders.delete(staging);
      } catch (IOException e) {
        // A writer may still be at work after a signal; the next run clears what it leaves.
      }
      lock.close();
    }
  }

  private void prepare(Instant start) throws IOException {
    Folders.delete(staging);
    Folders.delete(pruning);
    Folders.create(runs);
    if (!Files.isWritable(runs)) {
      throw new AccessDeniedException(runs.toString());
    }
    if (Files.exists(latest, LinkOption.NOFOLLOW_LINKS)
        && !Files.isSymbolicLink(latest)
        && !StoredRun.looksLikeOne(latest)) {
      throw new FileSystemException(
          latest.toString(), null, "\"latest\" is in the way, and is not one of nightsolve's runs");
    }
    kept = Journal.read(root);
    id =
        RunIds.next(
            start,
            Stream.concat(
                    Folders.list(runs).stream().map(run -> run.getFileName().toString()),
                    kept.stream().map(KeptRun::id))
                .filter(RunIds::isId)
                .toList());
  }

  private Path stageLatest(Path staged) throws IOException {
    Path next = staging.resolve("latest");
    try {
      disk.link(next, Path.of("runs", id));
    } catch (UnsupportedOperationException | FileSystemException noLinks) {
      Folders.copy(staged, next);
      disk.force(next);
    }
    return next;
  }

  /**
   * A link replaces a link in one step. A folder takes two, and the first is undone on a failure.
   */
  private void swapLatest(Path next) throws IOException {
    if (!Files.exists(latest, LinkOption.NOFOLLOW_LINKS)
        || !(Folders.isFolder(latest) || Folders.isFolder(next))) {
      disk.rename(next, latest);
      return;
    }
    rescueFromLatest();
    Path former = staging.resolve("former-latest");
    disk.rename(latest, former);
    try {
      disk.rename(next, latest);
    } catch (IOException e) {
      disk.rename(former, latest);
      throw e;
    }
  }

  /**
   * If {@code latest} is a copy and not a link, moves users' files from it into the original run.
   */
  private void rescueFromLatest() throws IOException {
    for (Path file : Folders.isFolder(latest) ? RunFiles.foreign(latest) : List.<Path>of()) {
      Path rescued =
          runs.resolve(kept.isEmpty() ? id : kept.get(0).id())
              .resolve("saved-in-latest")
              .resolve(latest.relativize(file));
      Files.createDirectories(rescued.getParent());
      Files.copy(file, rescued, StandardCopyOption.REPLACE_EXISTING, LinkOption.NOFOLLOW_LINKS);
    }
  }

  /**
   * Renames the run first, so that a kill leaves no half-deleted run among the whole ones. What
   * cannot be deleted goes back, as it would stop every later run from clearing its debris.
   */
  private void delete(Path run) throws IOException {
    List<Path> foreign = RunFiles.foreign(run);
    if (!foreign.isEmpty()) {
      RunFiles.deleteAllBut(run, foreign);
      return;
    }
    disk.rename(run, pruning);
    try {
      Folders.delete(pruning);
    } catch (IOException e) {
      disk.rename(pruning, run);
      throw e;
    }
  }

  private void requireOpen() {
    if (closed) {
      throw CommandException.interrupted();
    }
  }
}
