package org.nightsolve.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.nightsolve.internal.problem.Instance;
import org.nightsolve.internal.problem.Problem;

/** Cases as the bytes of a file in the judge's plain format. */
final class PlainText {
  private PlainText() {}

  static byte[] of(Problem problem, List<Instance> cases) {
    StringBuilder text = new StringBuilder();
    try {
      problem.write(cases, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString().getBytes(UTF_8);
  }
}
