package org.nightsolve.internal.ctd;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.nightsolve.internal.base.Deadline;

/** Whatever is done to a sound script or its test, the result is a verdict or a placed fault. */
class DamagedScriptsTest {
  private static final String SCRIPT =
      """
      SET(m = 10^9, half = 0.5) INT(1, 3, n) NEWLINE # the count
      REPI(i, n, NEWLINE) INT(-m, m, x[i]) SPACE FLOATP(0, 1e2 * half, 1, 2, y[i, 0], FIXED) END
      NEWLINE ASSERT(UNIQUE(x) && (x[0] + 1) % 7 != 2^3 || !INARRAY(n / 2, y))
      WHILEI(k, MATCH("ab\\n")) REGEX("(a|b[[:digit:]]{1,3})+$?", s) STRING("\\012") END
      IF(STRLEN(s) > 1) FLOAT(-1, 1) ELSE UNSET(s, x) END EOF
      """;
  private static final String TEST = "2\n-5 1.5\n70 49.25\nab12\n1e-3";
  private static final List<String> PIECES =
      List.of(
          ("( ) [ ] { } , \" \\ # ^ * - / % ! = < . | $ 0 1 e x i END ELSE 9999999999 1e999999999"
                  + " 9223372036854775808 1000e2147483640 é \0 \n \r")
              .split(" "));

  @Test
  @Timeout(60)
  void noDamageEscapesAsAnotherException() throws ScriptException {
    assertThat(Scripts.accepts(SCRIPT, TEST)).isTrue();
    Set<String> outcomes = new HashSet<>();
    for (int seed = 0; seed < 20_000; seed++) {
      Random random = new Random(seed);
      String script = seed % 4 == 0 ? SCRIPT : damaged(SCRIPT, random);
      String test = seed % 2 == 0 ? damaged(TEST, random) : TEST;
      try {
        Optional<Rejection> rejection =
            Scripts.run(Scripts.parse(script), test, Deadline.after(Duration.ofMillis(200)));
        outcomes.add(rejection.isEmpty() ? "valid" : "rejected");
        assertThat(rejection.map(Rejection::message).orElse("line 1, column 1: expected it"))
            .as("seed %d", seed)
            .matches("line \\d+, column \\d+: expected \\P{Cntrl}+");
      } catch (ScriptException fault) {
        outcomes.add("fault");
        assertThat(fault.getMessage()).as("seed %d", seed).matches("v.ctd:\\d+:\\d+: \\P{Cntrl}+");
      } catch (Deadline.Expired expired) {
        outcomes.add("endless");
      }
    }
    assertThat(outcomes).contains("valid", "rejected", "fault");
  }

  private static String damaged(String sound, Random random) {
    StringBuilder text = new StringBuilder(sound);
    for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      int from = random.nextInt(sound.length() - 8);
      String piece =
          random.nextInt(4) == 0
              ? sound.substring(from, from + random.nextInt(9))
              : PIECES.get(random.nextInt(PIECES.size()));
      text.replace(at, at + random.nextInt(3), piece);
    }
    return text.toString();
  }
}
