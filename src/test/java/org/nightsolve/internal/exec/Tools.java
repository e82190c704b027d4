package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.Map;
import org.nightsolve.internal.base.Content;

/** What the tests of programs need. Without it they are skipped, but in CI they fail. */
public final class Tools {

  private Tools() {}

  /** Programs by name; every measured run needs {@code cc}. */
  public static void needs(String... programs) {
    need(Engine.IS_LINUX, "Linux");
    for (String program : programs) {
      need(Toolchain.program(program).isPresent(), program);
    }
  }

  public static void needsIsolation() {
    needs("cc", "bwrap");
    try (Engine engine = Engine.open(1, Isolation.AUTO, notice -> {})) {
      need(engine.host().isIsolated(), "a bubblewrap that works");
    }
  }

  private static void need(boolean present, String what) {
    if (!present) {
      assertThat(System.getenv("CI")).as("CI must have %s", what).isNotEqualTo("true");
      System.err.println("skipped: this test needs " + what);
    }
    assumeTrue(present, "needs " + what);
  }

  /** Builds one source file, which must compile. */
  public static Program program(Engine engine, String name, String source) {
    Build build = engine.build(Sources.of(Map.of(name, text(source))));
    assertThat(build).isInstanceOf(Program.class);
    return (Program) build;
  }

  public static Content text(String text) {
    return Content.of(text.getBytes(UTF_8));
  }

  public static String output(Execution run) throws IOException {
    return Sources.text(run.output());
  }
}
