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
import org.nightsolve.internal.error.CommandException;
import org.nightsolve.internal.io.Folders;
import org.nightsolve.internal.model.PathOrder;

/**
 * An output folder that this process holds for one run. The run is written under {@code .staging},
 * forced to disk and renamed into {@code runs}; then {@code latest} is swapped; only then are old
 * runs pruned. Wherever the process dies, the previous run is whole, and all debris is in {@code
 * .staging}, which the next run clears.
 */
public final class OutputFolder implements Closeable {
  private final Path root;
  private final Path runs;
  private final Path latest;
  private final Path staging;
  private final FolderLock lock;
  private String id = "";
  private boolean published;
  private boolean closed;

  private OutputFolder(Path root) throws IOException {
    this.root = root;
    this.runs = root.resolve("runs");
    this.latest = root.resolve("latest");
    this.staging = root.resolve(".staging");
    this.lock = FolderLock.acquire(root);
  }

  /** Locks the folder, and proves that a run can be published there before any work is done. */
  public static OutputFolder open(Path root, Instant start) throws IOException {
    Folders.create(root);
    OutputFolder folder = new OutputFolder(root);
    try {
      folder.prepare(start);
      return folder;
    } catch (IOException | RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  public String runId() {
    return id;
  }

  /** Where this run's reports are written. */
  public Path staged() {
    return staging.resolve(id);
  }

  /**
   * The kept runs, newest first. The one that {@code latest} points to leads: a run that died just
   * short of the swap told nobody of its failures, and a clock may have been set back.
   */
  public List<Path> keptRuns() throws IOException {
    List<Path> kept = new ArrayList<>();
    for (Path folder : Folders.list(runs)) {
      if (RunIds.isId(folder.getFileName().toString())
          && Folders.isFolder(folder)
          && StoredRun.looksLikeOne(folder)) {
        kept.add(folder);
      }
    }
    kept.sort((a, b) -> PathOrder.compare(b.toString(), a.toString()));
    if (Files.isSymbolicLink(latest)) {
      Path target = root.resolve(Files.readSymbolicLink(latest));
      if (kept.remove(target)) {
        kept.add(0, target);
      }
    }
    return kept;
  }

  /** Makes the staged run the latest. It excludes {@link #close}, which a signal may call. */
  public synchronized void publish() throws IOException {
    if (closed) {
      throw CommandException.interrupted();
    }
    Folders.forceWithFiles(staged());
    Path nextLatest = stageLatest();
    Files.move(staged(), runs.resolve(id), StandardCopyOption.ATOMIC_MOVE);
    Folders.force(runs);
    try {
      if (Files.exists(latest, LinkOption.NOFOLLOW_LINKS)
          && (Folders.isFolder(latest) || Folders.isFolder(nextLatest))) {
        Files.move(latest, staging.resolve("former-latest"), StandardCopyOption.ATOMIC_MOVE);
      }
      Files.move(nextLatest, latest, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      Files.move(runs.resolve(id), staged(), StandardCopyOption.ATOMIC_MOVE);
      throw e;
    }
    published = true;
    Folders.force(root);
  }

  public synchronized boolean isPublished() {
    return published;
  }

  /**
   * After {@link #publish}, removes the oldest runs but for {@code keep}, and returns their ids.
   */
  public synchronized List<String> prune(int keep) throws IOException {
    if (closed) {
      return List.of();
    }
    List<Path> older = keptRuns();
    older.remove(runs.resolve(id));
    List<String> pruned = new ArrayList<>();
    for (Path run : older.subList(Math.min(keep - 1, older.size()), older.size())) {
      // Out of sight first, so that no half-deleted run is ever among the whole ones.
      Path doomed =
          Files.move(run, staging.resolve(run.getFileName()), StandardCopyOption.ATOMIC_MOVE);
      try {
        Folders.delete(doomed);
      } catch (IOException e) {
        Files.move(doomed, run, StandardCopyOption.ATOMIC_MOVE);
        throw e;
      }
      pruned.add(run.getFileName().toString());
    }
    return pruned;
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
    id =
        RunIds.next(
            start,
            Folders.list(runs).stream()
                .map(run -> run.getFileName().toString())
                .filter(RunIds::isId)
                .toList());
    Files.createDirectories(staged());
  }

  private Path stageLatest() throws IOException {
    Path next = staging.resolve("latest");
    try {
      return Files.createSymbolicLink(next, Path.of("runs", id));
    } catch (UnsupportedOperationException | FileSystemException noLinks) {
      Folders.copy(staged(), next);
      Folders.forceWithFiles(next);
      return next;
    }
  }
}
