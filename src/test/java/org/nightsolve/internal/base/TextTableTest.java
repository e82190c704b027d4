package org.nightsolve.internal.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TextTableTest {
  @Test
  void wideCharactersTakeTwoColumns() {
    assertThat(
            TextTable.lines(
                List.of(List.of("name", "n"), List.of("타워", "10"), List.of("a", "5")), 1))
        .containsExactly("name   n", "타워  10", "a      5");
  }
}
