package org.nightsolve.internal.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Cases as the bytes of a file in the judge's plain format. */
public final class PlainText {
  private PlainText() {}

  public static byte[] of(Problem problem, List<Instance> cases) {
    StringBuilder text = new StringBuilder();
    try {
      problem.write(cases, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString().getBytes(UTF_8);
  }
}
