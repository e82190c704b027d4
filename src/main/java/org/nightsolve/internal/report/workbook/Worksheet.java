package org.nightsolve.internal.report.workbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.report.XmlOutput;

/** Writes one sheet, row by row. Cells carry no address: each follows the one before it. */
final class Worksheet {
  private static final int EXCEL_DIGITS = 15;

  /** Excel shows a longer number with an exponent, unless the cell has a format. */
  private static final int GENERAL_DIGITS = 11;

  /** Beyond this many decimals a number may be too small for Excel to keep. */
  private static final int EXCEL_DECIMALS = 300;

  private static final byte[] ROW = bytes("<row r=\"");
  private static final byte[] ROW_OPENED = bytes("\">");
  private static final byte[] ROW_END = bytes("</row>");
  private static final byte[] EMPTY = bytes("<c/>");
  private static final byte[][] NUMBER = cellOpenings("><v>");
  private static final byte[] NUMBER_END = bytes("</v></c>");
  private static final byte[][] TEXT = cellOpenings(" t=\"inlineStr\"><is><t>");
  private static final byte[][] SPACED_TEXT =
      cellOpenings(" t=\"inlineStr\"><is><t xml:space=\"preserve\">");
  private static final byte[] TEXT_END = bytes("</t></is></c>");
  private static final byte[][] BLANK = cellOpenings("/>");

  private final XmlOutput xml;
  private int rows;

  /** Starts a sheet with a {@code sheetView} element, and column widths in characters. */
  Worksheet(OutputStream out, String view, int[] widths) throws IOException {
    xml = new XmlOutput(out);
    xml.markup(XmlOutput.DECLARATION).markup("<worksheet xmlns='" + Contents.NAMESPACE + "'>");
    xml.markup("<sheetPr><pageSetUpPr fitToPage='1'/></sheetPr>");
    xml.markup("<sheetViews>").markup(view).markup("</sheetViews><cols>");
    for (int i = 0; i < widths.length; i++) {
      xml.markup("<col min='").number(i + 1L).markup("' max='").number(i + 1L);
      xml.markup("' width='").number(widths[i]).markup("' customWidth='1'/>");
    }
    xml.markup("</cols><sheetData>");
  }

  int rows() {
    return rows;
  }

  void startRow() throws IOException {
    xml.markup(ROW).number(++rows).markup(ROW_OPENED);
  }

  void endRow() throws IOException {
    xml.markup(ROW_END);
  }

  /** Writes a whole row of text in one style. */
  void textRow(List<String> texts, Style style) throws IOException {
    startRow();
    for (String text : texts) {
      text(text, style);
    }
    endRow();
  }

  /** Writes a cell of a {@link Table}, as its type asks. */
  void cell(@Nullable Object value) throws IOException {
    if (value == null) {
      xml.markup(EMPTY);
    } else if (value instanceof String text) {
      text(text, looksLikeFormula(text) ? Style.QUOTED : Style.PLAIN);
    } else if (value instanceof BigDecimal decimal) {
      decimal(decimal);
    } else if (value instanceof Number count) {
      count(count.longValue(), Style.PLAIN);
    } else {
      cell(((List<?>) value).isEmpty() ? null : shown(value));
    }
  }

  void text(String text, Style style) throws IOException {
    if (text.isEmpty()) {
      xml.markup(BLANK[style.index()]);
      return;
    }
    boolean spaced = text.charAt(0) == ' ' || text.charAt(text.length() - 1) == ' ';
    xml.markup((spaced ? SPACED_TEXT : TEXT)[style.index()]);
    xml.text(CellText.encode(text)).markup(TEXT_END);
  }

  void count(long count, Style style) throws IOException {
    xml.markup(NUMBER[style.index()]).number(count).markup(NUMBER_END);
  }

  /** Ends the sheet and closes its stream; {@code filter} is a range of cells, or null. */
  void finish(@Nullable String filter) throws IOException {
    xml.markup("</sheetData>");
    if (filter != null) {
      xml.markup("<autoFilter ref='" + filter.replace("$", "") + "'/>");
    }
    xml.markup("<pageSetup orientation='landscape' fitToHeight='0'/></worksheet>").close();
  }

  /** What a cell of a {@link Table} reads as. */
  static String shown(Object value) {
    if (value instanceof List<?> words) {
      StringJoiner joined = new StringJoiner(" ");
      for (Object word : words) {
        joined.add(word.toString());
      }
      return joined.toString();
    }
    return value instanceof BigDecimal decimal ? decimal.toPlainString() : value.toString();
  }

  private void decimal(BigDecimal number) throws IOException {
    String digits = number.toPlainString();
    if (digits.length() > EXCEL_DIGITS && !fitsExcel(number)) {
      text(digits, Style.LONG_NUMBER);
      return;
    }
    Style style =
        switch (Math.max(0, number.scale())) {
          case 0 -> digits.length() > GENERAL_DIGITS ? Style.WHOLE : Style.PLAIN;
          case 2 -> Style.TWO_DECIMALS;
          case 3 -> Style.THREE_DECIMALS;
          default -> Style.PLAIN;
        };
    xml.markup(NUMBER[style.index()]).markup(digits).markup(NUMBER_END);
  }

  private static boolean fitsExcel(BigDecimal number) {
    BigDecimal shortest = number.stripTrailingZeros();
    return shortest.precision() - Math.min(0, shortest.scale()) <= EXCEL_DIGITS
        && shortest.scale() <= EXCEL_DECIMALS;
  }

  private static boolean looksLikeFormula(String text) {
    return !text.isEmpty() && "=+-@".indexOf(text.charAt(0)) >= 0;
  }

  /** The start of a cell in each style. */
  private static byte[][] cellOpenings(String rest) {
    byte[][] openings = new byte[Style.values().length][];
    for (int style = 0; style < openings.length; style++) {
      openings[style] = bytes((style == 0 ? "<c" : "<c s=\"" + style + "\"") + rest);
    }
    return openings;
  }

  private static byte[] bytes(String markup) {
    return markup.getBytes(UTF_8);
  }
}
