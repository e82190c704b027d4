package org.nightsolve.internal.job.folders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.cli.Finished.nightsolve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MismatchesTest {
  @TempDir Path folder;

  @Test
  void thePageDrawsOnlyTheSmallestOfEachProblem() throws IOException {
    for (int size = 1; size <= 5; size++) {
      Files.writeString(
          folder.resolve("mutalisk" + (9 - size) + ".in"), size + "\n" + "5 ".repeat(size));
      Files.writeString(folder.resolve("mutalisk" + (9 - size) + ".ans"), "99");
    }
    nightsolve("run", folder, "-o", folder.resolve("reports"));

    assertThat(
            Pattern.compile("<figcaption><b>(mutalisk\\d\\.in)")
                .matcher(Files.readString(folder.resolve("reports/latest/report.html")))
                .results()
                .map(match -> match.group(1)))
        .containsExactly("mutalisk8.in", "mutalisk7.in");
  }
}
