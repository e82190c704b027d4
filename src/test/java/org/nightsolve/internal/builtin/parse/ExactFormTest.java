package org.nightsolve.internal.builtin.parse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Position;

class ExactFormTest {
  /** A slash is a newline, an underscore a space, and a caret a carriage return. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2^/10_4^/       | 2/10_4/ | 1:2 a CRLF line end, in place of LF
          2^10_4^         | 2/10_4/ | 1:2 a CR line end, in place of LF
          2/10_4          | 2/10_4/ | 2:5 no newline at the end of the file
          2/10_4__/       | 2/10_4/ | 2:5 a trailing space
          2/10_4/_        | 2/10_4/ | 3:1 a trailing space
          2/_10_4/        | 2/10_4/ | 2:1 a leading space
          2/10__4/        | 2/10_4/ | 2:4 an extra space
          2_10_4/         | 2/10_4/ | 1:2 a space where the line should end
          2/10/4/         | 2/10_4/ | 2:3 a line break within a line of the format
          2//10_4/        | 2/10_4/ | 2:1 an empty line
          2/10_4//        | 2/10_4/ | 3:1 an empty line
          2/10\t4/        | 2/10_4/ | 2:3 a tab
          2/010_4/        | 2/10_4/ | 2:1 a leading zero
          1/00/           | 1/0/    | 2:2 a leading zero
          1/-07/          | 1/-7/   | 2:2 a leading zero
          1/-0/           | 1/0/    | 2:1 a minus sign before zero
          2/10_+4/        | 2/10_4/ | 2:4 a plus sign
          2/10,4/         | 2/10_4/ | 2:3 a comma or semicolon
          2/10\u00a04/    | 2/10_4/ | 2:3 the character U+00A0
          '\ufeff1/4/'    | 1/4/    | 1:1 a byte order mark (BOM) of UTF-8
          Case_1/1/4/     | 1/4/    | 1:1 text that is not in the format: "Case 1"
          2_#_two/10_4/   | 2/10_4/ | 1:2 a comment
          18.750/         | 18.75/  | 1:6 a trailing zero
          34/             | 34.0/   | 1:3 no decimal point
          3.0/            | 3/      | 1:2 a decimal point in a whole number
          24/             | #1_24/  | 1:1 no case label, such as #1, before the answer
          """)
  void namesTheFirstDifference(String file, String plain, String expected) {
    assertThatThrownBy(() -> ExactForm.require(bytes(file), bytes(plain)))
        .isInstanceOfSatisfying(
            InvalidInputException.class,
            invalid -> {
              assertThat(invalid.code()).isEqualTo(ErrorCode.FORMAT);
              assertThat(Position.in("f", invalid.position()) + " " + invalid.reason())
                  .isEqualTo("f:" + expected);
            });
  }

  @Test
  void acceptsThePlainForm() {
    assertThatCode(() -> ExactForm.require(bytes("2/10_4/"), bytes("2/10_4/")))
        .doesNotThrowAnyException();
  }

  private static byte[] bytes(String text) {
    return text.replace('/', '\n').replace('_', ' ').replace('^', '\r').getBytes(UTF_8);
  }
}
