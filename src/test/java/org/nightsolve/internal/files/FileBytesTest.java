package org.nightsolve.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.base.Content;

class FileBytesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "0,0",
    "0,9",
    "9,0",
    "9,8",
    "9,9",
    "9,10",
    "9,11",
    "9,20000",
    "20000,9",
    "20000,20000",
    "20000,20001"
  })
  void readsAllOfAFileWhateverItsListedSize(int listed, int real) throws Exception {
    byte[] bytes = new byte[real];
    new Random(1).nextBytes(bytes);
    Path file = Files.write(folder.resolve("1.in"), bytes);
    assertThat(FileBytes.read(new Content.OnDisk(file, listed))).isEqualTo(bytes);
  }
}
