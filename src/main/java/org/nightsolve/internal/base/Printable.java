package org.nightsolve.internal.base;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Locale;

/** Makes text from outside safe to show on one line of a terminal, a log or a report. */
public final class Printable {
  private static final int QUOTED_CHARACTERS = 32;

  private Printable() {}

  /** The text with control and invisible characters written as escapes. */
  public static String escape(String text) {
    StringBuilder escaped = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); ) {
      int character = text.codePointAt(i);
      i += Character.charCount(character);
      switch (character) {
        case '\n' -> escaped.append("\\n");
        case '\r' -> escaped.append("\\r");
        case '\t' -> escaped.append("\\t");
        default -> {
          if (isVisible(character)) {
            escaped.appendCodePoint(character);
          } else {
            escaped.append(String.format(Locale.ROOT, "\\u%04X", character));
          }
        }
      }
    }
    return escaped.toString();
  }

  /** The start of the text, escaped and in quotes. */
  public static String quote(String text) {
    if (text.codePointCount(0, text.length()) <= QUOTED_CHARACTERS) {
      return '"' + escape(text) + '"';
    }
    return '"' + escape(text.substring(0, text.offsetByCodePoints(0, QUOTED_CHARACTERS))) + "...\"";
  }

  /**
   * The text escaped, and without its middle if it is too long: a path's end names the file, and a
   * message's end gives the cause.
   */
  public static String shorten(String text, int maxCharacters) {
    // Escapes lengthen the text, so it is cut again; the first cut only saves work.
    return dropMiddle(escape(dropMiddle(text, maxCharacters)), maxCharacters);
  }

  /** What the system said of a failed file operation, without the path or a class name. */
  public static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (failure instanceof AccessDeniedException) {
      return "permission denied";
    } else if (failure instanceof FileAlreadyExistsException) {
      return "a file of that name is in the way";
    } else if (failure instanceof NotDirectoryException) {
      return "not a folder";
    }
    String reason =
        failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
    return reason == null ? "input or output failed" : escape(reason);
  }

  private static String dropMiddle(String text, int maxCharacters) {
    if (text.codePointCount(0, text.length()) <= maxCharacters) {
      return text;
    }
    int half = (maxCharacters - 1) / 2;
    return text.substring(0, text.offsetByCodePoints(0, half))
        + "…"
        + text.substring(text.offsetByCodePoints(text.length(), -half));
  }

  private static boolean isVisible(int character) {
    return switch (Character.getType(character)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      default -> character != 0xFFFE && character != 0xFFFF;
    };
  }
}
