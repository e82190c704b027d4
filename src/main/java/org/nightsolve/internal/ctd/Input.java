package org.nightsolve.internal.ctd;

import java.nio.charset.StandardCharsets;

/** The bytes of a test, and how far they have been read. */
final class Input {
  private static final int MAX_FOUND = 160;

  final byte[] bytes;
  int position;

  Input(byte[] bytes) {
    this.bytes = bytes;
  }

  boolean atEnd() {
    return position == bytes.length;
  }

  /** The next byte, or -1 at the end. */
  int peek() {
    return atEnd() ? -1 : bytes[position] & 0xFF;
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
    int at = position;
    while (at < bytes.length && bytes[at] >= '0' && bytes[at] <= '9') {
      at++;
    }
    int count = at - position;
    position = at;
    return count;
  }

  /** The number that the digits in a range spell when they follow those of {@code before}. */
  long digits(long before, int from, int to) {
    long value = before;
    for (int at = from; at < to; at++) {
      value = value * 10 + (bytes[at] - '0');
    }
    return value;
  }

  String text(int from, int to) {
    return new String(bytes, from, to - from, StandardCharsets.ISO_8859_1);
  }

  String where() {
    return "line " + line(position) + ", column " + column(position);
  }

  /** Rejects the test for the word that starts at {@code at}. */
  Rejected reject(Place command, int at, String expected) {
    return reject(command, at, expected, found(at, ' '));
  }

  Rejected reject(Place command, int at, String expected, String found) {
    String reason =
        "expected " + expected + ", found " + found + " (" + command + ": " + command.text() + ")";
    return new Rejected(new Rejection(line(at), column(at), reason));
  }

  /** Describes what stands at a place, up to the next {@code separator} or line break. */
  String found(int at, char separator) {
    if (at == bytes.length) {
      return "the end of the file";
    }
    int end = at + 1;
    while (end < bytes.length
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

  private int line(int at) {
    int line = 1;
    for (int i = 0; i < at; i++) {
      if (bytes[i] == '\n') {
        line++;
      }
    }
    return line;
  }

  private int column(int at) {
    int start = at;
    while (start > 0 && bytes[start - 1] != '\n') {
      start--;
    }
    return at - start + 1;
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
