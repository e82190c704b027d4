package org.nightsolve.internal.report.workbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.model.Table;
import org.nightsolve.internal.report.XmlOutput;

/** Writes one sheet, row by row. Cells carry no address: each follows the one before it. */
final class Worksheet {
  private static final int EXCEL_DIGITS = 15;

  /** Excel shows a longer number with an exponent, unless the cell has a format. */
  private static final int GENERAL_DIGITS = 11;

  /** Beyond this many decimals a number may be too small for Excel to keep. */
  private static final int EXCEL_DECIMALS = 300;

  private static final byte[] ROW_END = bytes("</row>");
  private static final byte[] EMPTY = bytes("<c/>");
  private static final byte[][] NUMBER = cellOpenings("><v>");
  private static final byte[] NUMBER_END = bytes("</v></c>");
  private static final byte[][] TEXT = cellOpenings(" t=\"inlineStr\"><is><t>");
  private static final byte[][] SPACED_TEXT =
      cellOpenings(" t=\"inlineStr\"><is><t xml:space=\"preserve\">");
  private static final byte[] TEXT_END = bytes("</t></is></c>");

  private final XmlOutput xml;
  private int rows;

  /** Starts a sheet with a {@code sheetView} element, and column widths in characters. */
  Worksheet(OutputStream out, String view, int[] widths) throws IOException {
    xml = new XmlOutput(out);
    xml.markup(XmlOutput.DECLARATION).markup("<worksheet xmlns='" + Contents.NAMESPACE + "'>");
    xml.markup("<sheetPr><pageSetUpPr fitToPage='1'/></sheetPr>");
    xml.markup("<sheetViews>" + view + "</sheetViews>");
    xml.markup("<sheetFormatPr defaultRowHeight='17' customHeight='1'/><cols>");
    for (int column = 1; column <= widths.length; column++) {
      xml.markup("<col min='" + column + "' max='" + column + "'");
      xml.markup(" width='" + widths[column - 1] + "' customWidth='1'/>");
    }
    xml.markup("</cols><sheetData>");
  }

  int rows() {
    return rows;
  }

  void startRow() throws IOException {
    rows++;
    xml.markup("<row r=\"" + rows + "\">");
  }

  void endRow() throws IOException {
    xml.markup(ROW_END);
  }

  /** Writes a tall row whose colour spans the given number of columns. */
  void banner(String text, Style style, int columns) throws IOException {
    rows++;
    xml.markup("<row r=\"" + rows + "\" ht=\"42\" customHeight=\"1\">");
    cell(text, style);
    xml.markup(("<c s=\"" + style.index() + "\"/>").repeat(columns - 1));
    endRow();
  }

  /** Writes a whole row of text in one style. */
  void textRow(List<String> texts, Style style) throws IOException {
    startRow();
    for (String text : texts) {
      cell(text, style);
    }
    endRow();
  }

  /** Writes a cell of a {@link Table} in the given style, or else in the one that suits it. */
  void cell(@Nullable Object value, @Nullable Style chosen) throws IOException {
    String shown = value == null ? "" : Table.text(value);
    if (shown.isEmpty()) {
      xml.markup(EMPTY);
      return;
    }
    Style style = chosen == null ? styleFor(value, shown) : chosen;
    boolean numeric = value instanceof Number && style != Style.LONG_NUMBER;
    boolean spaced = shown.charAt(0) == ' ' || shown.charAt(shown.length() - 1) == ' ';
    xml.markup((numeric ? NUMBER : spaced ? SPACED_TEXT : TEXT)[style.index()]);
    xml.text(numeric ? shown : CellText.encode(shown));
    xml.markup(numeric ? NUMBER_END : TEXT_END);
  }

  /** Ends the sheet and closes its stream; {@code filter} is a range of cells, or null. */
  void finish(@Nullable String filter) throws IOException {
    xml.markup("</sheetData>");
    if (filter != null) {
      xml.markup("<autoFilter ref='" + filter.replace("$", "") + "'/>");
    }
    xml.markup("<pageSetup orientation='landscape' fitToHeight='0'/></worksheet>").close();
  }

  private static Style styleFor(@Nullable Object value, String shown) {
    if (value instanceof BigDecimal number) {
      if (shown.length() > EXCEL_DIGITS && !fitsExcel(number)) {
        return Style.LONG_NUMBER;
      }
      return switch (Math.max(0, number.scale())) {
        case 0 -> shown.length() > GENERAL_DIGITS ? Style.WHOLE : Style.PLAIN;
        case 2 -> Style.TWO_DECIMALS;
        case 3 -> Style.THREE_DECIMALS;
        default -> Style.PLAIN;
      };
    } else if (value instanceof Number) {
      return Style.PLAIN;
    }
    return looksLikeFormula(shown) ? Style.QUOTED : Style.TEXT;
  }

  private static boolean fitsExcel(BigDecimal number) {
    BigDecimal shortest = number.stripTrailingZeros();
    return shortest.precision() - Math.min(0, shortest.scale()) <= EXCEL_DIGITS
        && shortest.scale() <= EXCEL_DECIMALS;
  }

  private static boolean looksLikeFormula(String text) {
    return "=+-@".indexOf(text.charAt(0)) >= 0;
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
