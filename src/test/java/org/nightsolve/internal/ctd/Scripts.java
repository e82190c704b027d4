package org.nightsolve.internal.ctd;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.nightsolve.internal.base.Deadline;

/** Runs a script on a test, both given as text. */
final class Scripts {
  private Scripts() {}

  static CtdScript parse(String script) throws ScriptException {
    return CtdScript.parse("v.ctd", script.getBytes(StandardCharsets.UTF_8));
  }

  static Optional<Rejection> run(String script, String test) throws ScriptException {
    return run(parse(script), test, Deadline.NONE);
  }

  static Optional<Rejection> run(CtdScript script, String test, Deadline deadline)
      throws ScriptException {
    try {
      return script.validate(
          new ByteArrayInputStream(test.getBytes(StandardCharsets.UTF_8)), deadline);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static boolean accepts(String script, String test) throws ScriptException {
    return run(script, test).isEmpty();
  }

  static String rejection(String script, String test) throws ScriptException {
    return run(script, test).orElseThrow().message();
  }
}
