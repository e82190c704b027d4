package org.nightsolve.internal.builtin.parse;

import org.nightsolve.internal.row.InvalidInputException;

/** Guesses how a file came to be broken. A guess only ever words a message. */
final class LikelyCause {
  private LikelyCause() {}

  /** A clause to append for a word that is not a whole number, or nothing. */
  static String ofBadNumber(String word) {
    if (word.matches("[-+]?\\d*\\.\\d+|[-+]?\\d+\\.")) {
      return "; decimals are not allowed";
    } else if (word.matches("[-+]?[\\d.]+[eE][-+]?\\d+")) {
      return "; a spreadsheet may have written it in scientific notation";
    } else if (word.matches("[-+]?[\\dOolI]+")) {
      return "; a letter may stand for the digit 0 or 1";
    } else if (word.matches("[\u2010-\u2015]\\d+")) {
      return "; that is a dash, not a minus sign";
    } else if (word.matches("[\\d\uFF10-\uFF19]+")) {
      return "; those are full-width digits";
    } else if (word.matches("[\"'].*")) {
      return "; numbers take no quotes";
    } else if (word.contains("\uFFFD")) {
      return "; the bytes are not UTF-8";
    } else if (word.matches("\\p{L}.*")) {
      return "; text belongs in a # comment, or in up to three title lines at the top";
    }
    return "";
  }

  /** Why data follows a complete instance, where the cursor is at that data. */
  static String ofTrailingData(Cursor cursor) throws InvalidInputException {
    int start = cursor.position;
    if (!cursor.atNumber()) {
      return "text after the instance belongs in a # comment";
    }
    String word = cursor.takeWord();
    if (cursor.holds(start - 1, ',') && word.length() == 3) {
      return "a comma separates numbers, so leave out thousands separators";
    } else if (SourceText.isLineEnd(cursor.bytes[start - 1]) && !cursor.skipToData()) {
      return "the answer may have been pasted after the input";
    }
    return "a count may be too small";
  }
}
