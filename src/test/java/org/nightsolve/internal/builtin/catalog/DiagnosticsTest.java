package org.nightsolve.internal.builtin.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Position;

/** Each kind of broken file, with the code, place and cause that its owner is told. */
class DiagnosticsTest {
  @ParameterizedTest(name = "{0}: {1}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          towers   | ``                                      | empty         |     | no data
          towers   | Example~                                | empty         |     | text, but no data
          towers   | 3 1 1 0 0~1 0~                          | truncated     | 2:4 | ends after 1 of 3 towers
          towers   | 9999999 1 1 0 0~                        | truncated     | 1:16 | ends after 0 of 9999999
          towers   | 2 1 1 0 0~1 0~2                         | truncated     | 3:2 | ends before a tower's y
          towers   | 2 1 1 0 0~1~2 0~                        | syntax        | 2:2 | found the end of the line
          towers   | 1 1 1 0 0~1.5 0~                        | syntax        | 2:1 | decimals
          towers   | 1 1 1 0 0~1 1O~                         | syntax        | 2:3 | a letter may stand
          towers   | 1 1 1 0 0~1 1e3~                        | syntax        | 2:3 | scientific
          towers   | 1 1 1 0 0~1 –3~                         | syntax        | 2:3 | dash
          towers   | 1 1 1 0 0~1 2-3~                        | syntax        | 2:3 | "2-3"
          towers   | 1 1 1 0 0~1 -~                          | syntax        | 2:3 | "-"
          towers   | 1 0 1 0 0~1 0~                          | range         | 1:3 | the reach R from 1
          towers   | 1 1 1 0 0~1 18446744073709551617~       | range         | 2:3 | 18446744073709551617
          towers   | 1 1 1 0 0~1 0~~1 1 1 0 0~1 0~           | trailing-data | 4:1 | a second instance
          towers   | 1 1 1 0 0~1 0~2 0~                      | trailing-data | 3:1 | count may be too small
          towers   | 1 1 1 0 0~1 0~1.0~                      | trailing-data | 3:1 | answer may have been pasted
          towers   | a~b~c~d~1 1 1 0 0~1 0~                  | syntax        | 4:1 | three title lines
          towers   | O2 5 10 0 0~3 4~6 8~                    | syntax        | 1:1 | a letter may stand
          towers   | x2 5 10 0 0~3 4~6 8~                    | syntax        | 2:4 | line 1, "x2 5 10 0 0", does not start with a number
          towers   | 1 2 1~Ba~a 1~10~                        | syntax        | 1:6 | starts like a file of boss
          boss     | 3 2 1~Ba.~...~a 1~10~                   | syntax        | 2:3 | swapped
          boss     | 2 3 1~Ba.~..~a 1~10~                    | syntax        | 3:3 | expected 3 cells in map row 2, found 2
          boss     | 2 3 1~#Ba~...~a 1~10~                   | syntax        | 2:1 | walls are X
          boss     | 2 3 1~.Ba~// why~...~a 1~10~            | syntax        | 3:1 | map cell
          boss     | 1 3 1~B,.,a~a 1~10~                     | syntax        | 2:2 | only spaces
          boss     | 1 3 1~B벽a~a 1~10~                      | syntax        | 2:2 | "벽"
          boss     | 2 3 1~Ba.~a 1~10~                       | syntax        | 3:3 | end after 1 of 2 rows
          boss     | 1 3 1~Ba.~...~a 1~10~                   | syntax        | 3:1 | more rows than M
          boss     | 1 200000000 1~Ba                        | truncated     | 2:3 | within map row 1
          boss     | 20000 20000 1~Ba~                       | range         | 1:1 | at most 200000000 cells
          boss     | 1 2 1~.a~a 1~10~                        | inconsistent  | 1:1 | found none
          boss     | 1 3 1~BaB~a 1~10~                       | inconsistent  | 2:3 | a second
          boss     | 1 3 1~Bax~a 1~10~                       | inconsistent  | 2:3 | a wall is a capital X
          boss     | 1 3 2~Bab~a 1~a 2~10~                   | inconsistent  | 4:1 | listed twice
          boss     | 1 2 1~Ba~a 1~                           | truncated     | 3:4 | before the boss's HP
          boss     | 1 2 1~Ba~a 1~1000000000000000001~       | range         | 4:1 | HP
          boss     | 1 2 1~Ba~a 1~25,000~                    | trailing-data | 4:4 | thousands
          atoms    | 1~2~5 5 0 1~5 5 1 1~                    | inconsistent  | 4:1 | atoms 1 and 2 both start at (5, 5)
          atoms    | 2~1~0 0 0 1~1~0 0 4 1~                  | range         | 5:5 | case 2: expected an atom's direction
          atoms    | 2~1~0 0 0 1~                            | truncated     | 3:8 | 1 of 2 cases
          atoms    | 1~4~                                    | truncated     | 2:2 | 0 of 4 atoms
          mutalisk | 2~5 -1~                                 | range         | 2:3 | from 0
          mutalisk | ３~2 9 3~                               | syntax        | 1:1 | full-width digits
          mutalisk | Example~"3"~2 9 3~                      | syntax        | 2:1 | no quotes
          mutalisk | l0~9 1 2 3 4 5 6 7 8 9~                 | syntax        | 1:1 | a letter may stand
          """)
  void namesPlaceAndCause(String problem, String text, String code, String place, String cause) {
    InvalidInputException invalid = invalid(text.replace("~", "\n").getBytes(UTF_8), problem);

    assertThat(invalid.code().label()).isEqualTo(code);
    assertThat(Position.in("", invalid.position())).isEqualTo(place == null ? "" : ":" + place);
    assertThat(invalid.reason()).contains(cause);
    assertThat(invalid.problem()).isEqualTo(problem);
  }

  @Test
  void aNulIsTheCauseWhereverItStands() {
    assertThat(invalid("1\n5\n".getBytes(StandardCharsets.UTF_16BE)).reason())
        .contains("UTF-16 without a BOM");
    assertThat(invalid("1\n5 # a\0b\n".getBytes(UTF_8), "mutalisk").code())
        .isEqualTo(ErrorCode.SYNTAX);
    assertThat(invalid("1\n5\n\0\0\0\0".getBytes(UTF_8), "mutalisk").reason())
        .contains("binary or damaged");
  }

  @Test
  void quotedTextIsShortAndHarmless() {
    String reason =
        invalid(("1\n5\u001b[2J" + "x".repeat(5000)).getBytes(UTF_8), "mutalisk").reason();

    assertThat(reason)
        .contains("5\\u001B[2J")
        .contains("...")
        .doesNotContain("\u001b")
        .hasSizeLessThan(150);
  }

  @Test
  void linesAndColumnsCountCharactersAndEveryLineEnd() {
    Position place = invalid("\uFEFF2\r\n\r1\u3000x".getBytes(UTF_8), "mutalisk").position();

    assertThat(List.of(place.line(), place.column())).containsExactly(3, 3);
  }

  @Test
  void ofSeveralNamedProblemsTheOneThatReadsTheFileWins() throws InvalidInputException {
    List<BuiltinProblem> named = ProblemHints.of(Path.of("atoms", "final-boss.in")).named();

    assertThat(named).map(BuiltinProblem::id).containsExactly("boss", "atoms");
    assertThat(
            ParsedFile.read("1\n1\n0 0 0 1\n".getBytes(UTF_8), named, Deadline.NONE).problem().id())
        .isEqualTo("atoms");
    assertThat(invalid("1\n4\n".getBytes(UTF_8), "boss", "atoms").problem()).isEqualTo("boss");
    assertThat(invalid("1 2\n".getBytes(UTF_8)).code()).isEqualTo(ErrorCode.UNKNOWN_PROBLEM);
  }

  @ParameterizedTest
  @CsvSource({
    "Tower_2, towers",
    "20005. 보스몬스터 전리품, boss",
    "원자_소멸_시뮬레이션, atoms",
    "bossy,",
    "anatomy,",
    "5648,"
  })
  void aNameMentionsAProblemByWordOrTitle(String name, String problem) {
    for (Normalizer.Form form : Normalizer.Form.values()) {
      assertThat(ProblemHints.NONE.below(Normalizer.normalize(name, form)).named())
          .map(BuiltinProblem::id)
          .isEqualTo(problem == null ? List.of() : List.of(problem));
    }
  }

  private static InvalidInputException invalid(byte[] bytes, String... problems) {
    return catchThrowableOfType(
        InvalidInputException.class,
        () ->
            ParsedFile.read(bytes, Stream.of(problems).map(Catalog::byId).toList(), Deadline.NONE));
  }
}
