package org.nightsolve.internal.batch;

import java.util.List;
import java.util.Optional;
import org.nightsolve.internal.catalog.Catalog;
import org.nightsolve.internal.catalog.ParsedFile;
import org.nightsolve.internal.io.Sha256;
import org.nightsolve.internal.limit.Deadline;
import org.nightsolve.internal.model.FileResult;
import org.nightsolve.internal.model.Row;
import org.nightsolve.internal.parse.FileBytes;
import org.nightsolve.internal.parse.InvalidInputException;

/** Draws the case behind a row, from its file. The run itself keeps no instance. */
final class Pictures {
  /** A larger file would hold up the reports for a picture that can only be a summary. */
  private static final long MAX_BYTES = 2 << 20;

  private Pictures() {}

  /** Empty if the file is large, or is no longer the one that was solved. */
  static Optional<String> of(Row row) {
    FileResult file = row.file();
    if (file.bytes() == null || file.bytes() > MAX_BYTES) {
      return Optional.empty();
    }
    try {
      byte[] bytes = FileBytes.read(file.file());
      if (!Sha256.of(bytes).equals(file.sha256())) {
        return Optional.empty();
      }
      ParsedFile parsed =
          ParsedFile.read(bytes, List.of(Catalog.byId(file.problem())), Deadline.NONE);
      return Optional.of(parsed.cases().get(row.outcome().caseNumber() - 1).explain().picture());
    } catch (InvalidInputException | RuntimeException | OutOfMemoryError e) {
      // No picture is worth the night's reports.
      return Optional.empty();
    }
  }
}
