package org.nightsolve.internal.report.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgressTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0     | 0      | 0  | 0 files, 0/min",
        "3000  | 0      | 2  | 3,000 files, 1,500/s",
        "0     | 4      | 5  | [....................] 0 of 4 files, 0/min",
        "1     | 4      | 30 | [#####...............] 1 of 4 files, 2/min, 1 min 30 s left",
        "75000 | 100000 | 3  | [###############.....] 75,000 of 100,000 files, 25,000/s, 1.0 s"
            + " left",
        "5     | 4      | 1  | 5 files, 300/min"
      })
  void showsFilesRateAndTimeLeft(long done, long total, long seconds, String line) {
    assertThat(Progress.line("file", done, total, Duration.ofSeconds(seconds))).isEqualTo(line);
  }
}
