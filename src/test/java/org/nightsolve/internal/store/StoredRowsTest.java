package org.nightsolve.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.Status;

class StoredRowsTest {
  @Test
  void aRememberedRowComesBackAsItWas(@TempDir Path folder) throws IOException {
    StoredRow row =
        new StoredRow(
            "a/\"é\n.in",
            "towers",
            2,
            Status.MISMATCH,
            Answer.of(new BigDecimal("1.50")),
            null,
            "syntax",
            List.of(),
            true,
            "ab",
            BigDecimal.TEN,
            null,
            "ann",
            "20260101T000000Z",
            true,
            new StoredRow.Absence("/in", null));
    try (Memory memory = new Memory(folder, "id")) {
      memory.add(row);
      memory.finish(List.of());
    }

    try (StoredRows rows = Memory.rowsOf(folder)) {
      assertThat(rows.next()).isEqualTo(row);
      assertThat(rows.next()).isNull();
    }
  }
}
