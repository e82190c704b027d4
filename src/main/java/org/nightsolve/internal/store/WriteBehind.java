package org.nightsolve.internal.store;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Folders;

/**
 * Forces a staged run's large files to disk as they grow, so that the disk works beside the cores,
 * and publishing has little left to wait for.
 */
final class WriteBehind {

  static final int MIN_GROWTH_BYTES = 4 << 20;
  private static final int PAUSE_MILLIS = 100;

  private final CountDownLatch stopped = new CountDownLatch(1);
  private final Map<Path, Long> forcedBytes = new HashMap<>();
  private final Thread thread;
  private @Nullable IOException failure;

  WriteBehind(Path folder, Disk disk) {
    thread = new Thread(() -> follow(folder, disk), "nightsolve-write-behind");
    thread.setDaemon(true);
    thread.start();
  }

  void stop() {
    stopped.countDown();
  }

  /** Stops, and throws any failure: the system reports a lost write to the first force alone. */
  void finish() throws IOException {
    stop();
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw CommandException.interrupted();
    }
    if (failure != null) {
      throw failure;
    }
  }

  private void follow(Path folder, Disk disk) {
    try {
      while (!stopped.await(PAUSE_MILLIS, TimeUnit.MILLISECONDS)) {
        forceGrown(folder, disk);
      }
    } catch (IOException e) {
      failure = e;
    } catch (InterruptedException e) {
      // Publishing forces whatever is left.
    }
  }

  private void forceGrown(Path folder, Disk disk) throws IOException {
    try {
      for (Path file : Folders.list(folder)) {
        long size = Files.size(file);
        if (size - forcedBytes.getOrDefault(file, 0L) >= MIN_GROWTH_BYTES) {
          disk.force(file);
          forcedBytes.put(file, size);
        }
      }
    } catch (FileSystemException e) {
      // A file that could not be listed or opened has lost no write, and is tried again.
    }
  }
}
