package org.nightsolve.internal.job.audit;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.FileResult;

/**
 * What a task finds out about one file by itself.
 *
 * @param file has one row, which a duplicate may yet overrule
 * @param usable absent for a file that no contest could use
 */
record FileAudit(FileResult file, @Nullable Usable usable) {
  /**
   * A file that is fit for a contest, or would be once repaired.
   *
   * @param copy kept only if a repair is to have it
   */
  record Usable(byte[] digest, BitSet gapsClosed, @Nullable PlainTest copy) {}

  static FileAudit unusable(FileResult file) {
    return new FileAudit(file, null);
  }

  long keptBytes() {
    return usable == null || usable.copy == null ? 0 : usable.copy.input().length;
  }
}
