package org.nightsolve.internal.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
  @ParameterizedTest
  @CsvSource({"0, 0", "999, 999", "1000, '1,000'", "1234567, '1,234,567'"})
  void groupsThousands(long count, String shown) {
    assertThat(Words.grouped(count)).isEqualTo(shown);
  }

  @ParameterizedTest
  @CsvSource({"999, 999 ms", "1000, 1.0 s", "59999, 59.9 s", "3725000, 62 min 5 s"})
  void givesDurationsInAFittingUnit(long millis, String shown) {
    assertThat(Words.duration(Duration.ofMillis(millis))).isEqualTo(shown);
  }
}
