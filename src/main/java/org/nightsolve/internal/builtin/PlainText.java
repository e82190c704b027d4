package org.nightsolve.internal.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.parse.Field;
import org.nightsolve.internal.builtin.parse.RecordReader;
import org.nightsolve.internal.builtin.parse.SourceText;
import org.nightsolve.internal.row.InvalidInputException;

/** Cases as the bytes of a file in the judge's plain format. */
public final class PlainText {
  private PlainText() {}

  public static byte[] of(BuiltinProblem problem, List<Instance> cases) {
    StringBuilder text = new StringBuilder();
    try {
      problem.write(cases, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString().getBytes(UTF_8);
  }

  /** Reads back plain text that is known to be valid, and tells the observer each value in it. */
  public static List<Instance> read(
      BuiltinProblem problem, byte[] plain, @Nullable ObjLongConsumer<Field> observer) {
    try {
      return problem.parse(new RecordReader(SourceText.of(plain), Deadline.NONE, observer));
    } catch (InvalidInputException invalid) {
      throw new IllegalArgumentException("not a file of " + problem.id(), invalid);
    }
  }

  /** The cases of a test that is spelt out in the code. */
  public static List<Instance> read(BuiltinProblem problem, String plain) {
    return read(problem, plain.getBytes(UTF_8), null);
  }
}
