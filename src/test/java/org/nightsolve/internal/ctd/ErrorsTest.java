package org.nightsolve.internal.ctd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.Deadline;

class ErrorsTest {
  @Test
  void aRejectionGivesBothPlaces() throws ScriptException {
    String script = "INT(1,9,n) NEWLINE\nREP(2,SPACE)\n  INT(1, # low\n n)\nEND NEWLINE\n";
    assertThat(Scripts.rejection(script, "5\n3 61\n"))
        .isEqualTo(
            "line 2, column 3: expected an integer from 1 to 5, found \"61\""
                + " (v.ctd:3:3: INT(1, n))");
    assertThat(Scripts.rejection(script, "5\r\n"))
        .isEqualTo(
            "line 1, column 2: expected a line break, found a carriage return"
                + " (v.ctd:1:12: NEWLINE)");
    assertThat(Scripts.rejection(script, "5\n3 4\n\0 x\n"))
        .isEqualTo(
            "line 3, column 1: expected the end of the file, found \"\\u0000 x\""
                + " (v.ctd:6:1: end of the script)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          INT(0,9) SPACE | 1 | expected a space, found the end of the file
          INT(0,9) | 07 | from 0 to 9 without leading zeros, found "07"
          INT(0,10^50) | x | from 0 to 1E+50, found "x"
          FLOATP(0,9,2,2) | 1.5 | expected a number with 2 decimals, found "1.5"
          STRING("a b") | a c | expected "a b", found "a c"
          REGEX("[a-z]+") | Ab c | expected a match of "[a-z]+", found "Ab c"
          INT(0,9,n) SET(a[n]=1) ASSERT(a[n]>n && b==1) | 4 | found n = 4, a[4] = 1, b undefined
          SET(x[3]=7,x[4]=8,x[5]=7) ASSERT(UNIQUE(x)) | '' | found x[3] = x[5] = 7 (
          """)
  void aRejectionSaysWhatWasExpectedAndFound(String script, String test, String words)
      throws ScriptException {
    assertThat(Scripts.rejection(script, test)).contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          INT(1 2) | 1:7: expected ",", found "2"
          SPACE int(1,2) | 1:7: expected a command, found "int"
          INT(1,N) | 1:7: expected a number, a string or a variable, found "N"
          SPACE REP(2) SPACE | 1:7: REP(2) has no END
          SPACE END | 1:7: this END belongs to no block
          IF(ISEOF) ELSE ELSE END | 1:16: expected "END", found "ELSE"
          REP(2,REP(2)) END | 1:7: expected a separator
          ASSERT(1) | 1:9: expected a comparison
          ASSERT((1<2 | 1:12: expected ")", found the end of the script
          STRING("a) | 1:8: this string is never closed
          STRING("\\400") | 1:8: the escape \\400 is above \\377
          FLOAT(0,1,x,y) | 1:13: expected FIXED or SCIENTIFIC
          FLOAT(0,1e99999999999) | 1:9: this number is beyond the range of floats
          FLOAT(0,1000e2147483647) | 1:9: this number is beyond the range of floats
          SPACE REGEX("(a") | 1:7: bad regular expression "(a": a ( is never closed
          """)
  void aBadScriptIsRefused(String script, String message) {
    assertThatThrownBy(() -> Scripts.parse(script))
        .isInstanceOf(ScriptException.class)
        .hasMessageStartingWith("v.ctd:" + message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          INT(0,n) | 1:7: n is undefined (at line 1, column 1 of the test)
          SET(a[1,2]=0,b=a[2,1]) | 1:16: a[2,1] is undefined
          SET(a=1) UNSET(a) ASSERT(UNIQUE(a)) | 1:33: a is undefined
          INT(0,0,n) SET(a=5/n) | 1:18: division by zero in 5/n
          SET(a=10^(10^10)) | 1:7: 10^(10^10) has more than 2,000,000 digits
          SET(a=2^6000000,a=a*a) | 1:19: a*a has more than 2,000,000 digits
          SET(a=1e999999999^9) | 1:7: 1e999999999^9 is beyond the range of floats
          SET(a=2^-1) | 1:7: 2^-1 needs an integer exponent
          SET(a=1.5%2) | 1:7: 1.5%2 needs an integer, not the float 1.5
          SET(a="a"+1) | 1:7: "a"+1 needs a number, not "a"
          SET(a[0.5]=1) | 1:5: a[0.5] needs integer indices
          INT(0,1e9) | 1:1: INT(0,1e9) needs integer bounds, not the float 1E+9
          FLOATP(0,1,2,1) | 1:1: FLOATP(0,1,2,1) needs a range of decimals
          REP(-1) END | 1:1: REP(-1) needs an integer count
          STRING(1) | 1:1: STRING(1) needs a string, not 1
          ASSERT("1"==1) | 1:8: "1"==1 compares "1" with 1
          SET(r="[") REGEX(r) | 1:12: bad regular expression
          """)
  void aFaultOfTheScriptIsNoRejection(String script, String message) throws ScriptException {
    CtdScript parsed = Scripts.parse(script);
    assertThatThrownBy(() -> Scripts.run(parsed, "0", Deadline.NONE))
        .isInstanceOf(ScriptException.class)
        .hasMessageStartingWith("v.ctd:" + message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"WHILE(1==1) END", "REP(10^18) REP(0) END END", "WHILEI(i,i>=0) END"})
  void theDeadlineEndsAnEndlessLoop(String script) throws ScriptException {
    CtdScript parsed = Scripts.parse(script);
    assertThatThrownBy(() -> Scripts.run(parsed, "", Deadline.after(Duration.ofMillis(20))))
        .isInstanceOf(Deadline.Expired.class);
  }

  @Test
  void scriptsThatWouldOverflowTheStackAreRefused() throws ScriptException {
    for (String piece : List.of("SET(a=|(", "SET(a=|-", "ASSERT(|!", "|REP(1)", "SET(a=|a[")) {
      String[] parts = piece.split("\\|");
      assertThatThrownBy(() -> Scripts.parse(parts[0] + parts[1].repeat(20_000)))
          .hasMessageEndingWith("nested more than 200 deep");
    }
    assertThat(Scripts.accepts("ASSERT(501==1" + "+1".repeat(500) + ")", "")).isTrue();
    assertThatThrownBy(() -> Scripts.parse("SET(a=1" + "+1".repeat(501) + ")"))
        .hasMessageEndingWith("more than 500 operators in one command");
  }

  @Test
  void blocksAndParenthesesEachNestTwoHundredDeep() throws ScriptException {
    String read = "INT(0," + "(".repeat(200) + "9" + ")".repeat(200) + ")";
    assertThat(Scripts.accepts("REP(1)".repeat(200) + read + " END".repeat(200), "7")).isTrue();
    assertThatThrownBy(() -> Scripts.parse("REP(1)".repeat(201) + " END".repeat(201)))
        .hasMessageEndingWith("nested more than 200 deep");
  }
}
