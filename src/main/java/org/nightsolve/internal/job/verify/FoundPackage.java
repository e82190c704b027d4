package org.nightsolve.internal.job.verify;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.TestFolder;

/**
 * A package among the inputs, or something else there that has a row, such as a damaged archive.
 *
 * @param path as reported; empty for a package that is the only input
 * @param entry the package's folder; null if there are only the rows
 * @param rows of what was found amiss on the way
 */
record FoundPackage(String path, @Nullable Entry entry, TestFolder folder, List<FileResult> rows) {
  String name() {
    return entry == null
        ? FileResult.UNKNOWN_PROBLEM
        : entry.file() == null ? Archives.stem(entry.name()) : entry.name();
  }

  /** How reports name a file of the package. */
  String pathOf(String file) {
    return path.isEmpty() ? file : path + "/" + file;
  }
}
