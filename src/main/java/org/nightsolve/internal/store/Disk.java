package org.nightsolve.internal.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.nightsolve.internal.base.Folders;

/** The operations by which a run is published, so that a test can make each of them fail. */
interface Disk {
  default void force(Path path) throws IOException {
    Folders.forceWithFiles(path);
  }

  default void rename(Path from, Path to) throws IOException {
    Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
  }

  default void link(Path link, Path target) throws IOException {
    Files.createSymbolicLink(link, target);
  }
}
