package org.nightsolve.internal.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;

/**
 * Splits a content at white space. A very long token comes in pieces, so any size fits the heap.
 */
final class TokenReader implements Closeable {

  private static final int MAX_PIECE = 4096;

  private static final Pattern NUMBER =
      Pattern.compile("[+-]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?+\\d++)?+");

  private final Bytes bytes;
  private final boolean keepsSpace;
  private final byte[] piece = new byte[MAX_PIECE];
  private int length;
  private long line = 1;
  private boolean continued;
  private boolean unfinished;

  /** Where space is kept, each run of it is a token too. */
  TokenReader(Content content, boolean keepsSpace) throws IOException {
    this.bytes = new Bytes(content);
    this.keepsSpace = keepsSpace;
  }

  private static boolean isSpace(int character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
  }

  /** Moves to the next token or piece; false at the end. */
  boolean next() throws IOException {
    while (!keepsSpace && isSpace(bytes.peek())) {
      bytes.take();
    }
    continued = unfinished;
    length = 0;
    if (bytes.peek() == Bytes.END) {
      return false;
    }
    line = bytes.line();
    boolean space = isSpace(bytes.peek());
    do {
      piece[length++] = (byte) bytes.take();
      int next = bytes.peek();
      unfinished = next != Bytes.END && isSpace(next) == space;
    } while (unfinished && length < MAX_PIECE);
    return true;
  }

  /** Of this token, or of the last one at the end. */
  long line() {
    return line;
  }

  boolean sameAs(TokenReader other, boolean caseSensitive) {
    if (length != other.length || unfinished != other.unfinished) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (piece[i] != other.piece[i]
          && (caseSensitive || lower(piece[i]) != lower(other.piece[i]))) {
        return false;
      }
    }
    return true;
  }

  private static int lower(byte character) {
    return character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character;
  }

  /** In decimal or exponent form. */
  boolean isNumber() {
    return !continued && !unfinished && NUMBER.matcher(text()).matches();
  }

  /** Such as "#3", which some judges want before a case's answer. */
  boolean isCaseLabel() {
    return piece[0] == '#' && text().matches("#\\d+");
  }

  String text() {
    return new String(piece, 0, length, UTF_8);
  }

  /** For a message: the token from a little before where it differs from the other. */
  String quoteAgainst(TokenReader other) {
    if (length == 0) {
      return "the end of the output";
    }
    int differs = Arrays.mismatch(piece, 0, length, other.piece, 0, other.length);
    int from = differs > 24 ? differs - 12 : 0;
    String start = from > 0 || continued ? "..." : "";
    return Printable.quote(start + new String(piece, from, length - from, UTF_8));
  }

  @Override
  public void close() throws IOException {
    bytes.close();
  }
}
