package org.nightsolve.internal.report.workbook;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.PaperSize;
import org.dhatim.fastexcel.Position;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.row.Table;

/**
 * Puts a table's cells into a sheet, in such a way that a spreadsheet reads the same values back.
 */
final class Cells {
  /** The format of a count. A dash for none lets the others stand out. */
  static final String COUNT = "#,##0;-#,##0;\"–\"";

  private static final int EXCEL_CHARACTERS = 32_767;
  private static final int EXCEL_DIGITS = 15;

  /** Excel shows a longer number with an exponent, unless the cell has a format. */
  private static final int GENERAL_DIGITS = 11;

  /** Beyond this many decimals a number may be too small for Excel to keep. */
  private static final int EXCEL_DECIMALS = 300;

  /**
   * Some readers keep escapes and outer spaces only in a shared string. Shared strings stay in
   * memory, so rows past this one use none.
   */
  private static final int MAX_SHARING_ROW = 50_000;

  /**
   * What is spelled {@code _xHHHH_}: characters that XML cannot carry, and an underscore that would
   * start such an escape. LibreOffice takes fewer than four digits for one too.
   */
  private static final Pattern NEEDS_ESCAPE =
      Pattern.compile(
          "[\\x00-\\x1F\\uFFFE\\uFFFF]|_(?=x\\p{XDigit}{1,4}[_\\x00-\\x1F\\uFFFE\\uFFFF])");

  private Cells() {}

  static void put(Worksheet sheet, int row, int column, @Nullable Object cell) {
    if (cell instanceof BigDecimal number
        && number.precision() + Math.abs(number.scale()) > GENERAL_DIGITS) {
      putLongNumber(sheet, row, column, number);
    } else if (cell instanceof Number number) {
      sheet.value(row, column, number);
    } else if (cell instanceof LocalDate day) {
      sheet.value(row, column, day);
    } else if (cell instanceof Topic topic) {
      putText(sheet, row, column, topic.label());
      Style.of(topic, 1).on(sheet.style(row, column)).set();
    } else if (cell != null) {
      String text = Table.text(cell);
      putText(sheet, row, column, text);
      Style style = column == 0 ? null : Style.ofLabel(text);
      if (style != null) {
        style.on(sheet.style(row, column)).set();
      }
    }
  }

  /**
   * Prints the sheet one page wide, with numbered pages. It must come before the first row is
   * written out.
   */
  static void fitToPage(Worksheet sheet, String orientation) {
    sheet.pageOrientation(orientation);
    sheet.paperSize(PaperSize.A4_PAPER);
    sheet.setFitToPage(true);
    sheet.fitToHeight((short) 0);
    sheet.leftMargin(0.4f);
    sheet.rightMargin(0.4f);
    sheet.footer("sheetname", Position.LEFT);
    sheet.footer("page 1 of ?", Position.RIGHT);
  }

  private static void putLongNumber(Worksheet sheet, int row, int column, BigDecimal number) {
    BigDecimal shortest = number.stripTrailingZeros();
    if (shortest.precision() - Math.min(0, shortest.scale()) > EXCEL_DIGITS
        || shortest.scale() > EXCEL_DECIMALS) {
      sheet.inlineString(row, column, number.toPlainString());
      sheet.style(row, column).horizontalAlignment("right").set();
      return;
    }
    sheet.value(row, column, number);
    if (number.scale() <= 0) {
      sheet.style(row, column).format("0").set();
    }
  }

  static void putText(Worksheet sheet, int row, int column, String text) {
    if (text.isEmpty()) {
      return;
    }
    String fitting = text.length() > EXCEL_CHARACTERS ? cut(text) : text;
    if (isPlain(fitting)) {
      sheet.inlineString(row, column, fitting);
    } else if (row > MAX_SHARING_ROW) {
      sheet.inlineString(row, column, escaped(fitting));
    } else {
      sheet.value(row, column, escaped(fitting));
    }
    if ("=+-@".indexOf(text.charAt(0)) >= 0) {
      // In the text format it stays text even when someone edits the cell.
      sheet.style(row, column).format("@").set();
    }
  }

  private static String cut(String text) {
    int end = EXCEL_CHARACTERS - 1;
    return text.substring(0, Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end) + "…";
  }

  /** Whether it has no outer space, and nothing to escape. */
  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < ' ' || text.charAt(i) >= 0xFFFE) {
        return false;
      }
    }
    return !text.startsWith(" ")
        && !text.endsWith(" ")
        && !(text.contains("_x") && NEEDS_ESCAPE.matcher(text).find());
  }

  private static String escaped(String text) {
    return NEEDS_ESCAPE
        .matcher(text)
        .replaceAll(
            match ->
                "_x" + HexFormat.of().withUpperCase().toHexDigits(match.group().charAt(0)) + "_");
  }
}
