package org.nightsolve.internal.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;

/** Compares bytes, but takes CRLF for LF, and lets the last newline be missing. */
record ExactChecker() implements Checker {

  private static final int QUOTED_BYTES = 40;

  @Override
  public Decision check(Content input, Content output, Content answer) throws IOException {
    try (Bytes found = new Bytes(output);
        Bytes expected = new Bytes(answer)) {
      long line = 1;
      long column = 1;
      while (true) {
        int given = next(found);
        int right = next(expected);
        if (given != right) {
          return Decision.differs(
              line,
              line,
              "at byte "
                  + column
                  + ", expected "
                  + rest(right, expected)
                  + ", found "
                  + rest(given, found));
        } else if (given == Bytes.END) {
          return Decision.ACCEPTED;
        }
        line += given == '\n' ? 1 : 0;
        column = given == '\n' ? 1 : column + 1;
      }
    }
  }

  private static int next(Bytes bytes) throws IOException {
    int next = bytes.take();
    if (next == '\r' && bytes.peek() == '\n') {
      next = bytes.take();
    }
    return next == '\n' && bytes.peek() == Bytes.END ? Bytes.END : next;
  }

  private static String rest(int first, Bytes bytes) throws IOException {
    if (first == Bytes.END || first == '\n') {
      return first == Bytes.END ? "the end of the output" : "a new line";
    }
    ByteArrayOutputStream rest = new ByteArrayOutputStream();
    for (int next = first;
        next != Bytes.END && next != '\n' && rest.size() < QUOTED_BYTES;
        next = next(bytes)) {
      rest.write(next);
    }
    return Printable.quote(rest.toString(UTF_8));
  }
}
