package org.nightsolve.internal.builtin.parse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.row.InvalidInputException;

class AnswerTextTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "18.750 | 18.750",
        "1e+06 | 1000000",
        "#1 24~#2 0~ | 24 0",
        "#1,24~7 | 24 7",
        "Output~+3; \u22124 // done | 3 -4"
      })
  void readsOneNumberACase(String text, String numbers) throws InvalidInputException {
    List<String> wanted = List.of(numbers.split(" "));

    assertThat(AnswerText.read(bytes(text), wanted.size()).numbers())
        .map(BigDecimal::toPlainString)
        .isEqualTo(wanted);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'' | 1 | found nothing",
        "nan | 1 | \"nan\"",
        "18,75 | 1 | decimal point",
        "18,75 | 2 | decimal point",
        "1 2 | 1 | only 1 number",
        "#1 5 | 2 | found 1",
        "#2 5~#1 6 | 2 | label #1",
        "1e999999999 | 1 | expected a number",
        "7 attacks | 1 | \"attacks\"",
        "1٢ | 1 | expected a number",
        "0x10 | 1 | expected a number"
      })
  void refusesAnythingElse(String text, int cases, String cause) {
    assertThatThrownBy(() -> AnswerText.read(bytes(text), cases))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(cause);
  }

  private static byte[] bytes(String text) {
    return text.replace("~", "\r\n").getBytes(UTF_8);
  }
}
