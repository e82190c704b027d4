package org.nightsolve.internal.testset;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file or folder as it was listed, links followed. A name that is not UTF-8 opens only through
 * the listed {@code file}, so nothing is ever looked up by name.
 *
 * @param path how reports name it; {@code name} is its last part
 * @param identity the same for all links to it, where the file system can tell
 * @param failure why it could not be examined
 */
record Listed(
    Path file,
    String path,
    String name,
    boolean isFolder,
    long size,
    @Nullable Object identity,
    @Nullable IOException failure) {
  String pathOf(String child) {
    return path.isEmpty() ? child : path + "/" + child;
  }
}
