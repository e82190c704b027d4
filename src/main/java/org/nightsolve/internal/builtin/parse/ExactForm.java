package org.nightsolve.internal.builtin.parse;

import java.util.Arrays;
import java.util.Locale;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;

/**
 * Compares a readable file with its plain form, and names the first difference. The two hold the
 * same values, so a difference can only be one of layout.
 */
public final class ExactForm {
  private static final int END = -1;

  private final SourceText source;
  private final byte[] plain;
  private final int at;

  private ExactForm(SourceText source, byte[] plain, int at) {
    this.source = source;
    this.plain = plain;
    this.at = at;
  }

  /** Refuses a file that is not, byte for byte, its plain form. */
  public static void require(byte[] file, byte[] plain) throws InvalidInputException {
    int at = Arrays.mismatch(file, plain);
    if (at < 0) {
      return;
    }
    SourceText source = SourceText.of(file);
    if (source.markedEncoding != null) {
      throw new InvalidInputException(
          ErrorCode.FORMAT,
          source.position(source.start),
          "a byte order mark (BOM) of " + source.markedEncoding);
    }
    ExactForm difference = new ExactForm(source, plain, at);
    throw new InvalidInputException(ErrorCode.FORMAT, source.position(at), difference.cause());
  }

  private String cause() {
    int found = found(at);
    return switch (found) {
      case END -> wanted() == '.' ? "no decimal point" : "no newline at the end of the file";
      case '\r' ->
          found(at + 1) == '\n'
              ? "a CRLF line end, in place of LF"
              : "a CR line end, in place of LF";
      case '\n' -> misplacedNewline();
      case ' ' -> misplacedSpace();
      case '\t' -> "a tab";
      case '+' -> "a plus sign";
      case '-' -> "a minus sign before zero";
      case ',', ';' -> "a comma or semicolon";
      case '0' -> inFraction() ? "a trailing zero" : "a leading zero";
      case '.' -> "a decimal point in a whole number";
      default -> strayText(found);
    };
  }

  private String misplacedNewline() {
    if (atLineStart()) {
      return "an empty line";
    }
    return wanted() == '.' ? "no decimal point" : "a line break within a line of the format";
  }

  private String misplacedSpace() {
    int next = at;
    while (found(next) == ' ') {
      next++;
    }
    if (found(next) == END || SourceText.isLineEnd(found(next))) {
      return "a trailing space";
    } else if (wanted() == '\n' && (found(next) == '#' || found(next) == '/')) {
      return "a comment";
    } else if (atLineStart()) {
      return "a leading space";
    }
    return wanted() == '\n' ? "a space where the line should end" : "an extra space";
  }

  private String strayText(int found) {
    if (found < ' ' || found > '~') {
      return String.format(Locale.ROOT, "the character U+%04X", source.characterAt(at));
    } else if (wanted() == '#' && Character.isDigit(found)) {
      return "no case label, such as #1, before the answer";
    }
    return "text that is not in the format: " + source.quoteLine(at);
  }

  private boolean atLineStart() {
    return at == 0 || found(at - 1) == '\n';
  }

  private boolean inFraction() {
    int before = at - 1;
    while (Character.isDigit(found(before))) {
      before--;
    }
    return found(before) == '.';
  }

  private int found(int offset) {
    return offset >= 0 && offset < source.bytes.length ? source.bytes[offset] & 0xFF : END;
  }

  private int wanted() {
    return at < plain.length ? plain[at] : END;
  }
}
