package org.nightsolve.internal.builtin.parse;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Names;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;

/** The numbers of an answer file or of a program's output: one a case, with or without its #t. */
public record AnswerText(List<BigDecimal> numbers, List<Warning> warnings) {
  /** Bounds both a number's digits and its exponent, so that it is always cheap to write out. */
  private static final int MAX_DIGITS = 400;

  private static final Pattern SPACED_LABEL = Pattern.compile("(?m)^#[ \\t]+\\d+[ \\t]+-?\\d");

  public static AnswerText read(byte[] bytes, int cases) throws InvalidInputException {
    SourceText source = SourceText.of(bytes);
    try {
      return read(new Cursor(source, true), cases);
    } catch (InvalidInputException invalid) {
      InvalidInputException cause = source.rootCause(invalid);
      throw SPACED_LABEL.matcher(new String(bytes, StandardCharsets.ISO_8859_1)).find()
          ? cause.reworded(
              cause.reason()
                  + "; a line such as \"# 1 24\" is a comment, as a label has no space after its #")
          : cause;
    }
  }

  private static AnswerText read(Cursor cursor, int cases) throws InvalidInputException {
    if (!cursor.skipTitles()) {
      cursor.position = cursor.source.start;
      String found = cursor.skipToData() ? cursor.source.quoteLine(cursor.position) : "nothing";
      throw new InvalidInputException(
          ErrorCode.BAD_ANSWER, "expected " + Words.count(cases, "number") + ", found " + found);
    }
    List<BigDecimal> numbers = new ArrayList<>(cases);
    while (numbers.size() < cases) {
      if (cursor.skipToData() && cursor.atCaseLabel()) {
        skipLabel(cursor, numbers.size() + 1);
      }
      if (!cursor.skipToData()) {
        throw new InvalidInputException(
            ErrorCode.BAD_ANSWER,
            "expected " + Words.count(cases, "number") + ", one a case, found " + numbers.size());
      }
      numbers.add(number(cursor));
    }
    if (cursor.skipToData()) {
      String expected = "only " + Words.count(cases, "number") + ", one a case, then";
      throw refuse(cursor, cursor.position, expected, "");
    }
    return new AnswerText(numbers, cursor.warnings());
  }

  private static void skipLabel(Cursor cursor, int caseNumber) throws InvalidInputException {
    int start = cursor.position;
    String label = cursor.takeWord();
    if (!label.equals("#" + caseNumber)) {
      throw cursor.refuse(
          ErrorCode.BAD_ANSWER,
          start,
          "expected the label #" + caseNumber + ", found " + Printable.quote(label));
    }
  }

  private static BigDecimal number(Cursor cursor) throws InvalidInputException {
    int start = cursor.position;
    boolean negative = cursor.skipSign();
    BigDecimal number = cursor.holdsDigit(cursor.position) ? parse(cursor.takeWord()) : null;
    if (number == null) {
      throw refuse(cursor, start, "a number,", "");
    } else if (cursor.holds(cursor.position, ',') && cursor.holdsDigit(cursor.position + 1)) {
      String hint = "; write a decimal point, not a comma, and no thousands separators";
      throw refuse(cursor, start, "a number,", hint);
    }
    return negative ? number.negate() : number;
  }

  private static @Nullable BigDecimal parse(String word) {
    if (word.length() > MAX_DIGITS || !Names.isAscii(word)) {
      return null;
    }
    try {
      BigDecimal number = new BigDecimal(word);
      return Math.abs((long) number.scale()) > MAX_DIGITS
          ? null
          : number.setScale(Math.max(0, number.scale()));
    } catch (NumberFormatException e) {
      return null;
    }
  }

  private static InvalidInputException refuse(Cursor cursor, int at, String expected, String hint) {
    String reason = "expected " + expected + " found " + cursor.source.quoteLine(at) + hint;
    return cursor.refuse(ErrorCode.BAD_ANSWER, at, reason);
  }
}
