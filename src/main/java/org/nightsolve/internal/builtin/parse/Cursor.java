package org.nightsolve.internal.builtin.parse;

import java.util.EnumMap;
import java.util.List;
import java.util.regex.Pattern;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;

/**
 * A position in a {@link SourceText}, and the one definition of what may lie between data: spaces,
 * separators, comments and titles. Passing over anything unusual leaves a warning.
 */
final class Cursor {
  private static final int MAX_TITLE_LINES = 3;
  private static final int MAX_WORD_BYTES = 512;
  private static final int MINUS_SIGN = 0x2212;
  private static final int MINUS_SIGN_BYTES = 3;

  /** Digits of any script, and one letter at most. */
  private static final Pattern NEARLY_DATA =
      Pattern.compile("(?=.*\\p{Nd})\\P{L}*+\\p{L}?\\P{L}*+");

  /** Numbers that are quoted, in another script's digits, or have a letter for a 0 or a 1. */
  private static final Pattern MISWRITTEN_DATA = Pattern.compile("[\\p{Nd}OolI\"',;\\s\\p{Z}]++");

  final SourceText source;
  final byte[] bytes;
  final int end;
  int position;

  /** Where a skipped title starts that may be damaged data, or -1. */
  int doubtfulTitle = -1;

  /** Whether {@code #1} is data, as in an answer file, and not a comment. */
  private final boolean caseLabels;

  private final EnumMap<Warning.Kind, Warning> warnings = new EnumMap<>(Warning.Kind.class);

  Cursor(SourceText source, boolean caseLabels) {
    this.source = source;
    this.bytes = source.bytes;
    this.end = source.end;
    this.position = source.start;
    this.caseLabels = caseLabels;
    if (source.markedEncoding != null) {
      String message = "the file is " + source.markedEncoding + " with a byte order mark";
      warn(Warning.Kind.ENCODING, position, message);
    }
  }

  /** Moves past the title lines to the first data, and says whether there is any. */
  boolean skipTitles() throws InvalidInputException {
    for (int titles = 0; skipToData(); titles++) {
      if (titles == MAX_TITLE_LINES || atNumber() || atCaseLabel()) {
        return true;
      }
      int start = position;
      skipText("title");
      String title = position - start < MAX_WORD_BYTES ? source.text(start, position) : "";
      if (NEARLY_DATA.matcher(title).matches()) {
        if (MISWRITTEN_DATA.matcher(title).matches()) {
          // Were it skipped as a title, the rest might still read as some other instance.
          position = start;
          return true;
        }
        doubtfulTitle = start;
      }
    }
    return false;
  }

  /** Moves to the next data, on whichever line, and says whether there is any. */
  boolean skipToData() throws InvalidInputException {
    while (position < end) {
      byte next = bytes[position];
      if ((next >= '0' && next != ';') || next == '-') {
        return true;
      } else if (next == '\n' || next == ' ' || next == '\r') {
        position++;
      } else if (skipToDataOnLine()) {
        return true;
      }
    }
    return false;
  }

  /** Moves to the next data on this line, or else to the line's end. */
  boolean skipToDataOnLine() throws InvalidInputException {
    skipSpaces();
    while (position < end && isSeparator(bytes[position])) {
      warn(Warning.Kind.PUNCTUATION, position, "commas and semicolons are read as spaces");
      position++;
      skipSpaces();
    }
    if (atComment()) {
      skipText("comment");
    }
    return !atLineEnd();
  }

  void skipSpaces() {
    for (int width = spaceWidth(position); width > 0; width = spaceWidth(position)) {
      if (width > 1) {
        warn(Warning.Kind.PUNCTUATION, position, "Unicode spaces are read as plain ones");
      }
      position += width;
    }
  }

  /** Moves past a sign, if there is one, and says whether it was a minus. */
  boolean skipSign() {
    int width = signWidth();
    if (width == MINUS_SIGN_BYTES) {
      warn(Warning.Kind.PUNCTUATION, position, "the minus sign U+2212 is read as -");
    }
    position += width;
    return width > 0 && bytes[position - width] != '+';
  }

  /** Moves past the word that starts here, and returns it. An endless word is cut short. */
  String takeWord() {
    int from = position;
    while (position - from < MAX_WORD_BYTES && !atWordEnd()) {
      position++;
    }
    return source.text(from, position);
  }

  boolean atLineEnd() {
    return position == end || SourceText.isLineEnd(bytes[position]);
  }

  boolean atWordEnd() {
    return atLineEnd() || spaceWidth(position) > 0 || isSeparator(bytes[position]) || atComment();
  }

  boolean atComment() {
    return holds(position, '#') ? !atCaseLabel() : holds(position, '/') && holds(position + 1, '/');
  }

  boolean atCaseLabel() {
    return caseLabels && holds(position, '#') && holdsDigit(position + 1);
  }

  boolean atNumber() {
    return holdsDigit(position + signWidth());
  }

  boolean holds(int offset, char character) {
    return offset < end && bytes[offset] == character;
  }

  boolean holdsDigit(int offset) {
    return offset < end && bytes[offset] >= '0' && bytes[offset] <= '9';
  }

  boolean hasWarned(Warning.Kind kind) {
    return warnings.containsKey(kind);
  }

  void warn(Warning.Kind kind, int offset, String message) {
    if (!hasWarned(kind)) {
      warnings.put(kind, new Warning(kind, source.position(offset), message));
    }
  }

  List<Warning> warnings() {
    return warnings.isEmpty() ? List.of() : List.copyOf(warnings.values());
  }

  InvalidInputException refuse(ErrorCode code, int offset, String reason) {
    return new InvalidInputException(code, source.position(offset), reason);
  }

  /** A refusal that points just past the file's last data. */
  InvalidInputException truncated(String reason) {
    int last = end;
    while (last > source.start && bytes[last - 1] >= 0 && bytes[last - 1] <= ' ') {
      last--;
    }
    return refuse(ErrorCode.TRUNCATED, last, reason);
  }

  private void skipText(String what) throws InvalidInputException {
    if (!hasWarned(Warning.Kind.TEXT_SKIPPED)) {
      String text = "the " + what + " " + source.quoteLine(position);
      warn(Warning.Kind.TEXT_SKIPPED, position, text + " is not data");
    }
    for (; !atLineEnd(); position++) {
      if (bytes[position] == 0) {
        throw source.nulAt(position);
      }
    }
  }

  private int signWidth() {
    if (holds(position, '+') || holds(position, '-')) {
      return 1;
    }
    return position < end && source.characterAt(position) == MINUS_SIGN ? MINUS_SIGN_BYTES : 0;
  }

  /** The bytes of the space at an offset, or 0 if there is none. */
  private int spaceWidth(int offset) {
    if (offset == end) {
      return 0;
    }
    int character = source.characterAt(offset);
    if (character < 0x80) {
      return character == ' ' || character == '\t' || character == '\f' || character == 0x0B
          ? 1
          : 0;
    } else if (!Character.isSpaceChar(character) && !isZeroWidth(character)) {
      return 0;
    }
    return character < 0x800 ? 2 : 3;
  }

  private static boolean isZeroWidth(int character) {
    return (character >= 0x200B && character <= 0x200F)
        || character == 0x180E
        || character == 0x2060
        || character == 0xFEFF;
  }

  private static boolean isSeparator(byte character) {
    return character == ',' || character == ';';
  }
}
