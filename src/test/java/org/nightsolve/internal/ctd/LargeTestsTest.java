package org.nightsolve.internal.ctd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import org.apache.commons.io.input.BrokenInputStream;
import org.apache.commons.io.input.CircularInputStream;
import org.junit.jupiter.api.Test;
import org.nightsolve.internal.base.Deadline;

/** A test is read as a stream, so its size does not matter. */
class LargeTestsTest {
  private static final String PAIRS =
      "WHILE(!ISEOF) INT(0,10^9) SPACE REGEX(\"[a-z]+\") NEWLINE END";

  /** Validates 50 MB, in a JVM of its own. */
  public static void main(String[] arguments) throws Exception {
    InputStream test = new CircularInputStream("123456789 abcdefghi\n".getBytes(UTF_8), 50_000_003);
    System.out.print(Scripts.parse(PAIRS).validate(test, Deadline.NONE).orElseThrow().message());
  }

  @Test
  void aTestMayBeLargerThanTheHeap() throws Exception {
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx16m",
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(java.getInputStream().readAllBytes(), UTF_8))
        .contains("line 2500001, column 4: expected a space, found the end of the file");
  }

  @Test
  void placesCountFromTheStartOfTheTest() throws ScriptException {
    String script = "REP(3) WHILE(!MATCH(\"\\n\")) INT(0,99) SPACE END NEWLINE END";
    String line = "12 ".repeat(100_000);
    assertThat(Scripts.rejection(script, line + "\n" + line + "\n" + line + "123 \n"))
        .startsWith("line 3, column 300001: expected an integer from 0 to 99, found \"123\"");
  }

  @Test
  void aFailureToReadIsNoRejection() throws ScriptException {
    IOException failure = new IOException("the disk is gone");
    InputStream test =
        new SequenceInputStream(
            new CircularInputStream("1 a\n".getBytes(UTF_8), 400_000),
            new BrokenInputStream(failure));
    CtdScript script = Scripts.parse(PAIRS);
    assertThatThrownBy(() -> script.validate(test, Deadline.NONE)).isSameAs(failure);
  }
}
