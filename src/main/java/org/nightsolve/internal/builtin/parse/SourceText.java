package org.nightsolve.internal.builtin.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Position;

/**
 * A file's text as UTF-8 bytes, without its byte order mark and a final Ctrl-Z. Readers keep only
 * an offset; lines and columns are worked out here, when there is something to report.
 */
public final class SourceText {
  private static final byte CTRL_Z = 0x1A;
  private static final int EXCERPT_BYTES = 48;
  private static final int QUOTED_BYTES = 160;

  final byte[] bytes;
  final int start;
  final int end;

  /** The encoding that the byte order mark named, if there was one. */
  final @Nullable String markedEncoding;

  private SourceText(byte[] bytes, int start, @Nullable String markedEncoding) {
    this.bytes = bytes;
    this.start = start;
    this.markedEncoding = markedEncoding;
    int last = bytes.length - 1;
    while (last >= start && isLineEnd(bytes[last])) {
      last--;
    }
    this.end = last >= start && bytes[last] == CTRL_Z ? last : bytes.length;
  }

  public static SourceText of(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    if (mark == 0xFFFE || mark == 0xFEFF) {
      return new SourceText(
          new String(bytes, StandardCharsets.UTF_16).getBytes(UTF_8), 0, "UTF-16");
    } else if (mark == 0xEFBB && bytes.length > 2 && bytes[2] == (byte) 0xBF) {
      return new SourceText(bytes, 3, "UTF-8");
    }
    return new SourceText(bytes, 0, null);
  }

  /**
   * The refusal to report. No reader accepts a NUL, and where there is one it is the real cause of
   * whatever they stumbled over first.
   */
  public InvalidInputException rootCause(InvalidInputException invalid) {
    for (int at = start; at < end; at++) {
      if (bytes[at] == 0) {
        return nulAt(at);
      }
    }
    return invalid;
  }

  InvalidInputException nulAt(int at) {
    boolean alternates = at + 2 < end ? bytes[at + 1] != 0 && bytes[at + 2] == 0 : end - start == 2;
    String cause =
        alternates
            ? "it looks like "
                + ("UTF-16".equals(markedEncoding) ? "UTF-32" : "UTF-16 without a BOM")
                + ", so save it as UTF-8"
            : "the file is binary or damaged";
    return new InvalidInputException(
        ErrorCode.SYNTAX, position(at), "expected text, found a NUL byte; " + cause);
  }

  Position position(int offset) {
    int line = 1;
    int column = 1;
    int lineStart = start;
    for (int at = start; at < offset; at++) {
      if (isLineEnd(bytes[at])) {
        line += bytes[at] == '\n' && at > start && bytes[at - 1] == '\r' ? 0 : 1;
        column = 1;
        lineStart = at + 1;
      } else if (!continuesCharacter(at)) {
        column++;
      }
    }
    int from = Math.max(lineStart, offset - EXCERPT_BYTES);
    while (from > lineStart && from < offset && continuesCharacter(from)) {
      from++;
    }
    int to = lineEnd(offset, EXCERPT_BYTES);
    String before = (from > lineStart ? "..." : "") + excerpt(from, offset);
    return new Position(
        line,
        column,
        before,
        excerpt(offset, to) + (to < end && !isLineEnd(bytes[to]) ? "..." : ""));
  }

  /** The rest of the line, cut short and in quotes. */
  String quoteLine(int offset) {
    return Printable.quote(text(offset, lineEnd(offset, QUOTED_BYTES)).strip());
  }

  String text(int from, int to) {
    return new String(bytes, from, to - from, UTF_8);
  }

  /** The character at an offset; U+FFFD where the bytes are not UTF-8. */
  int characterAt(int offset) {
    return bytes[offset] >= 0
        ? bytes[offset]
        : text(offset, Math.min(end, offset + 4)).codePointAt(0);
  }

  static boolean isLineEnd(int character) {
    return character == '\n' || character == '\r';
  }

  private int lineEnd(int from, int mostBytes) {
    int to = from;
    while (to < end && to - from < mostBytes && !isLineEnd(bytes[to])) {
      to++;
    }
    while (to > from && to < end && continuesCharacter(to)) {
      to--;
    }
    return to;
  }

  private String excerpt(int from, int to) {
    return Printable.escape(text(from, to).replace('\t', ' '));
  }

  private boolean continuesCharacter(int offset) {
    return (bytes[offset] & 0xC0) == 0x80;
  }
}
