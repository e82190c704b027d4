package org.nightsolve.internal.report.page;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.model.Row;
import org.nightsolve.internal.text.Printable;

/** Text from outside as the page shows it: visible, on one line, and of bounded length. */
final class Shown {
  private static final int PATH_CHARACTERS = 160;
  private static final int SENTENCE_CHARACTERS = 300;
  private static final int NUMBER_CHARACTERS = 40;

  private Shown() {}

  static String path(String path) {
    return shorten(path, PATH_CHARACTERS);
  }

  static String sentence(String sentence) {
    return shorten(sentence, SENTENCE_CHARACTERS);
  }

  /** Empty for an absent number. */
  static String number(@Nullable BigDecimal number) {
    return number == null ? "" : shorten(number.toPlainString(), NUMBER_CHARACTERS);
  }

  /** Empty where the file has no other case to tell this one from. */
  static String caseOf(Row row) {
    return row.file().outcomes().size() > 1 ? "case " + row.outcome().caseNumber() : "";
  }

  /** Drops the middle, since a path's end names the file and a message's end gives the cause. */
  private static String shorten(String text, int limit) {
    // Escapes lengthen the text, so it is cut again; the first cut only saves work.
    return dropMiddle(Printable.escape(dropMiddle(text, limit)), limit);
  }

  private static String dropMiddle(String text, int limit) {
    if (text.codePointCount(0, text.length()) <= limit) {
      return text;
    }
    int half = (limit - 1) / 2;
    return text.substring(0, text.offsetByCodePoints(0, half))
        + "…"
        + text.substring(text.offsetByCodePoints(text.length(), -half));
  }
}
