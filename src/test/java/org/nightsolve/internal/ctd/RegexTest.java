package org.nightsolve.internal.ctd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.Deadline;

class RegexTest {
  private static final Place PLACE = new Place("v.ctd", 1, 1, "REGEX");

  private static int longestMatch(String pattern, String text) throws ScriptException {
    byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
    return new Dfa(RegexParser.parse(pattern, PLACE))
        .longestMatch(new Machine(new Input(new ByteArrayInputStream(bytes)), 0, Deadline.NONE));
  }

  @ParameterizedTest
  @CsvSource({
    "a|ab|abc, abcd, 3",
    "b, ab, -1",
    "'.*', 'a\nb', 3",
    "'.*', 'a\0b', 1",
    "[]a-]+, ]-ab, 3",
    "[\\d]+, d\\1, 2",
    "[^[:digit:]x]+, aé1, 2",
    "[[.-.][=a=]&&[]+, -a&[b, 4",
    "\\(\\.}, (.}, 3",
    "^a$, a, 1",
    "a$, 'a\nb', -1",
    "a^b, ab, -1",
    "a+?, aaa, 3"
  })
  void followsPosix(String pattern, String text, int length) throws ScriptException {
    assertThat(longestMatch(pattern, text)).isEqualTo(length);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a)",
        "[a",
        "[b-a]",
        "*a",
        "a{",
        "a{,2}",
        "a{2,1}",
        "\\d",
        "a\\",
        "[[:x:]]",
        "[[.ab.]]",
        "((){9999}){9999}"
      })
  void refusesBadPatterns(String pattern) {
    assertThatThrownBy(() -> RegexParser.parse(pattern, PLACE)).isInstanceOf(ScriptException.class);
  }

  @Test
  void longLinesNeedNoStackAndNoBacktracking() throws ScriptException {
    assertThat(longestMatch("(a|bc)*", "abc".repeat(1_000_000))).isEqualTo(3_000_000);
    assertThat(longestMatch("(a*)*b", "a".repeat(1_000_000))).isEqualTo(-1);
    assertThat(longestMatch("[a-z]{1,100000}", "a".repeat(100_001))).isEqualTo(100_000);
  }

  @Test
  void findsTheLongestPrefixThatTheJdkMatches() throws ScriptException {
    Random random = new Random(1);
    for (int trial = 0; trial < 2000; trial++) {
      String pattern = pattern(random, 3);
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(7), 'a', 'd').forEach(text::appendCodePoint);
      int longest = text.length();
      while (longest >= 0 && !text.substring(0, longest).matches(pattern)) {
        longest--;
      }
      assertThat(longestMatch(pattern, text.toString()))
          .as("%s on %s", pattern, text)
          .isEqualTo(longest);
    }
  }

  private static String pattern(Random random, int depth) {
    if (depth == 0) {
      return List.of("a", "b", ".", "[^a]", "[a-b]").get(random.nextInt(5));
    }
    String left = pattern(random, depth - 1);
    return switch (random.nextInt(3)) {
      case 0 -> left + pattern(random, depth - 1);
      case 1 -> left + "|" + pattern(random, depth - 1);
      default ->
          "(" + left + ")" + List.of("*", "+", "?", "{2}", "{0,2}", "{2,}").get(random.nextInt(6));
    };
  }
}
