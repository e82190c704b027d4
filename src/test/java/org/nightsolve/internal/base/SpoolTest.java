package org.nightsolve.internal.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpoolTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {0, 9, 10, 11, 5000})
  void givesBackAllInOrderAndLeavesNoFile(int count) throws IOException {
    List<String> items = IntStream.range(0, count).mapToObj(i -> "item " + i).toList();
    List<String> read = new ArrayList<>();
    try (Spool<String> spool = new Spool<>(folder, String.class, 10)) {
      for (String item : items) {
        spool.add(item);
      }
      spool.forEach(read::add);
      assertThat(folder.toFile().list()).hasSize(count < 10 ? 0 : 1);
    }

    assertThat(read).isEqualTo(items);
    assertThat(folder).isEmptyDirectory();
  }
}
