package org.nightsolve.internal.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
  @TempDir Path folder;

  @Test
  void aFileThatAppearsMeanwhileIsNotOverwritten() throws IOException {
    Path file = folder.resolve("1.ans");

    assertThatThrownBy(() -> WholeFile.create(file, out -> Files.writeString(file, "theirs")))
        .isInstanceOf(FileAlreadyExistsException.class);

    assertThat(file).hasContent("theirs");
    assertThat(Folders.list(folder)).containsExactly(file);
  }

  @Test
  void aSignalLeavesNothingBehind() throws Exception {
    Process writer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Stuck.class.getName(),
                folder.resolve("1.ans").toString())
            .start();
    try {
      assertThat(writer.inputReader().readLine()).isEqualTo("writing");
      assertThat(Folders.list(folder)).hasSize(1);
    } finally {
      writer.toHandle().destroy();
      writer.waitFor();
    }

    assertThat(folder).isEmptyDirectory();
  }

  /** Stops in the middle of writing a file. */
  static final class Stuck {
    private Stuck() {}

    public static void main(String[] arguments) throws IOException {
      WholeFile.create(
          Path.of(arguments[0]),
          out -> {
            System.out.println("writing");
            out.write(System.in.read());
          });
    }
  }
}
