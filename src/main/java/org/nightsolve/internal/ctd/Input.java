package org.nightsolve.internal.ctd;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * A window on a test's bytes, and how far they have been read. It grows as a command looks ahead,
 * and moves on only in {@link #release}, so offsets hold for as long as one command runs.
 */
final class Input {
  private static final int MAX_FOUND = 160;

  private static final int CHUNK = 1 << 16;

  /** The offset of the next byte. */
  int position;

  private final InputStream test;
  private byte[] bytes = new byte[2 * CHUNK];
  private int length;

  /** The line and the column of the window's first byte. */
  private Spot origin = new Spot(1, 1);

  private record Spot(long line, long column) {}

  Input(InputStream test) {
    this.test = test;
  }

  /** The byte at an offset, or -1 at the end. All before it must have been asked for. */
  int byteAt(int offset) {
    return offset < length || readMore() ? bytes[offset] & 0xFF : -1;
  }

  private boolean readMore() {
    if (length == bytes.length) {
      bytes = Arrays.copyOf(bytes, (int) Math.min(Integer.MAX_VALUE, 2L * length));
    }
    try {
      int count = test.readNBytes(bytes, length, Math.min(CHUNK, bytes.length - length));
      length += count;
      return count > 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Drops what has been read, once that is most of the window. */
  void release() {
    if (position > bytes.length / 2) {
      origin = spot(position);
      length -= position;
      System.arraycopy(bytes, position, bytes, 0, length);
      position = 0;
    }
  }

  boolean atEnd() {
    return peek() < 0;
  }

  /** The next byte, or -1 at the end. */
  int peek() {
    return byteAt(position);
  }

  boolean accept(char expected) {
    boolean found = peek() == expected;
    if (found) {
      position++;
    }
    return found;
  }

  /** Reads all the digits that come next, and counts them. */
  int skipDigits() {
    int start = position;
    for (int next = peek(); next >= '0' && next <= '9'; next = peek()) {
      position++;
    }
    return position - start;
  }

  /** The integer that the digits in a range spell, with any minus sign and without any point. */
  Object integer(int from, int to) {
    boolean negative = bytes[from] == '-';
    int first = negative ? from + 1 : from;
    if (to - first > ScriptValues.LONG_DIGITS) {
      BigInteger size = ScriptValues.parseDigits(text(first, to).replace(".", ""));
      return ScriptValues.narrow(negative ? size.negate() : size);
    }
    long size = 0;
    for (int at = first; at < to; at++) {
      size = bytes[at] == '.' ? size : size * 10 + (bytes[at] - '0');
    }
    return negative ? -size : size;
  }

  String text(int from, int to) {
    return new String(bytes, from, to - from, StandardCharsets.ISO_8859_1);
  }

  String where() {
    Spot spot = spot(position);
    return "line " + spot.line + ", column " + spot.column;
  }

  /** Rejects the test for the word that starts at {@code at}. */
  Rejected reject(Place command, int at, String expected) {
    return reject(command, at, expected, found(at, ' '));
  }

  Rejected reject(Place command, int at, String expected, String found) {
    String reason =
        "expected " + expected + ", found " + found + " (" + command + ": " + command.text() + ")";
    Spot spot = spot(at);
    return new Rejected(new Rejection(spot.line, spot.column, reason));
  }

  /** Describes what stands at a place, up to the next {@code separator} or line break. */
  String found(int at, char separator) {
    if (byteAt(at) < 0) {
      return "the end of the file";
    }
    int end = at + 1;
    while (byteAt(end) >= 0
        && end - at < MAX_FOUND
        && bytes[end] != separator
        && bytes[end] != '\n') {
      end++;
    }
    if (bytes[at] == ' ' && (separator == ' ' || end == at + 1)) {
      return "a space";
    }
    return switch (bytes[at]) {
      case '\n' -> "a line break";
      case '\r' -> "a carriage return";
      case '\t' -> "a tab";
      default -> ScriptValues.show(text(at, end));
    };
  }

  private Spot spot(int offset) {
    long line = origin.line;
    long lineStart = 1 - origin.column;
    for (int at = 0; at < offset; at++) {
      if (bytes[at] == '\n') {
        line++;
        lineStart = at + 1L;
      }
    }
    return new Spot(line, offset - lineStart + 1);
  }

  /** Unwinds a script whose test is invalid. */
  static final class Rejected extends RuntimeException {
    final Rejection rejection;

    private Rejected(Rejection rejection) {
      super(rejection.message(), null, false, false);
      this.rejection = rejection;
    }
  }
}
