package org.nightsolve.internal.builtin.parse;

import java.util.List;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.Heap;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;

/**
 * Reads an instance file's records of whole numbers. A parser starts each record, which may move to
 * a later line, and then takes its fields, which may not.
 */
public final class RecordReader {
  /** So many digits cannot overflow a {@code long}. */
  private static final int SAFE_DIGITS = 18;

  private final Cursor cursor;
  private final Deadline deadline;
  private final @Nullable ObjLongConsumer<Field> observer;
  private boolean beyondJudge;

  public RecordReader(SourceText source, Deadline deadline) {
    this(source, deadline, null);
  }

  /** A reader that tells the observer each value that it accepts. */
  public RecordReader(
      SourceText source, Deadline deadline, @Nullable ObjLongConsumer<Field> observer) {
    this.cursor = new Cursor(source, false);
    this.deadline = deadline;
    this.observer = observer;
  }

  /** Moves past any titles to an instance's first record. */
  public void startInstance() throws InvalidInputException {
    if (!cursor.skipTitles()) {
      boolean text = cursor.hasWarned(Warning.Kind.TEXT_SKIPPED);
      throw new InvalidInputException(
          ErrorCode.EMPTY, text ? "the file holds text, but no data" : "the file holds no data");
    }
  }

  /** Moves to a record that stands once, and returns its offset. */
  public int startRecord(String what) throws InvalidInputException {
    if (!cursor.skipToData()) {
      throw cursor.truncated("the file ends before " + what);
    }
    return cursor.position;
  }

  /** Moves to the record after {@code done} of {@code count} like it, and returns its offset. */
  public int startItem(int done, int count, String noun) throws InvalidInputException {
    if (!cursor.skipToData()) {
      throw cursor.truncated(
          "the file ends after " + done + " of " + count + " " + Words.plural(count, noun));
    }
    deadline.checkAt(done);
    return cursor.position;
  }

  /** The record's next field. Anything but plain digits after one space takes the slow way. */
  public long nextLong(Field field) throws InvalidInputException {
    byte[] bytes = cursor.bytes;
    int end = cursor.end;
    int start = cursor.holds(cursor.position, ' ') ? cursor.position + 1 : cursor.position;
    boolean negative = cursor.holds(start, '-');
    int firstDigit = negative ? start + 1 : start;
    int at = firstDigit;
    long value = 0;
    byte next = '\n';
    for (; at < end; at++) {
      next = bytes[at];
      if (next < '0' || next > '9') {
        break;
      }
      value = value * 10 + next - '0';
    }
    boolean ended = at == end || next == ' ' || next == '\n' || next == '\r';
    if (!ended || at == firstDigit || at - firstDigit > SAFE_DIGITS) {
      return nextUnusual(field);
    }
    cursor.position = at;
    return checked(field, negative ? -value : value, start);
  }

  public int nextInt(Field field) throws InvalidInputException {
    return (int) nextLong(field);
  }

  /** The record's next word, whatever it holds. */
  public String nextWord() {
    return cursor.takeWord();
  }

  /**
   * How many items to make room for: {@code count}, or fewer if the rest of the file is too short
   * to hold them, in which case reading fails before the room runs out.
   *
   * @param fileBytesEach the fewest bytes that an item takes in the file
   * @param heapBytesEach about what an item takes on the heap, up to the end of solving
   */
  public int roomFor(int count, int fileBytesEach, long heapBytesEach)
      throws InvalidInputException {
    int room = Math.min(count, remainingBytes() / fileBytesEach + 1);
    if (room * heapBytesEach > Heap.forOneFile()) {
      throw room < count
          ? cursor.truncated("the file is too short for the " + count + " items that it announces")
          : InvalidInputException.tooLargeForHeap();
    }
    return room;
  }

  public int remainingBytes() {
    return cursor.end - cursor.position;
  }

  /** Reads map rows from here on, in place of records. */
  public CellReader cells() {
    return new CellReader(cursor);
  }

  /** Whether anything but blanks and comments is left; if so, the reader is now at it. */
  public boolean hasMore() throws InvalidInputException {
    return cursor.skipToData();
  }

  /** The refusal for the data that {@link #hasMore} found. */
  public InvalidInputException trailingData() {
    return cursor.refuse(
        ErrorCode.TRAILING_DATA,
        cursor.position,
        "expected the end of the file, found " + cursor.source.quoteLine(cursor.position));
  }

  /** A guess at why there is more, from the look of it. Reading cannot go on afterwards. */
  public String causeOfTrailingData() throws InvalidInputException {
    return LikelyCause.ofTrailingData(cursor);
  }

  /** The refusal, with a word on any title that may be the real fault. */
  public InvalidInputException withDoubtfulTitle(InvalidInputException invalid) {
    int title = cursor.doubtfulTitle;
    if (title < 0) {
      return invalid;
    }
    String line =
        "line " + cursor.source.position(title).line() + ", " + cursor.source.quoteLine(title);
    String doubt = line + ", does not start with a number and was skipped as a title";
    return invalid.reworded(invalid.reason() + "; " + doubt);
  }

  /** A reader that goes on from here, and leaves this one where it is. */
  public RecordReader fork() {
    RecordReader fork = new RecordReader(cursor.source, deadline);
    fork.cursor.position = cursor.position;
    return fork;
  }

  /** Whether the file has kept to the contest limits so far, so that checking more is of use. */
  public boolean withinJudgeLimits() {
    return !beyondJudge;
  }

  public void warnBeyondJudge(int offset, String message) {
    beyondJudge = true;
    cursor.warn(Warning.Kind.BEYOND_JUDGE_LIMITS, offset, message);
  }

  public InvalidInputException refuse(ErrorCode code, int offset, String reason) {
    return cursor.refuse(code, offset, reason);
  }

  public List<Warning> warnings() {
    return cursor.warnings();
  }

  public Deadline deadline() {
    return deadline;
  }

  private long nextUnusual(Field field) throws InvalidInputException {
    if (!cursor.skipToDataOnLine()) {
      throw cursor.position == cursor.end
          ? cursor.truncated("the file ends before " + field.name())
          : refuse(
              ErrorCode.SYNTAX,
              cursor.position,
              "expected " + field.name() + ", found the end of the line");
    }
    int start = cursor.position;
    boolean negative = cursor.skipSign();
    int firstDigit = cursor.position;
    long value = 0;
    for (; cursor.holdsDigit(cursor.position); cursor.position++) {
      int digit = cursor.bytes[cursor.position] - '0';
      value = value >= Long.MAX_VALUE / 10 ? Long.MAX_VALUE : value * 10 + digit;
    }
    if (cursor.position == firstDigit || !cursor.atWordEnd()) {
      String word = wordAt(start);
      String found = Printable.quote(word) + LikelyCause.ofBadNumber(word);
      throw refuse(
          ErrorCode.SYNTAX,
          start,
          "expected " + field.name() + " as a whole number, found " + found);
    }
    return checked(field, negative ? -value : value, start);
  }

  private long checked(Field field, long value, int offset) throws InvalidInputException {
    if (value < field.min() || value > field.max()) {
      String expected = field.name() + " from " + field.min() + " to " + field.max();
      String found = Printable.quote(wordAt(offset));
      throw refuse(ErrorCode.RANGE, offset, "expected " + expected + ", found " + found);
    } else if (!beyondJudge && (value < field.judgeMin() || value > field.judgeMax())) {
      String range = field.judgeMin() + " to " + field.judgeMax();
      warnBeyondJudge(
          offset, field.name() + " is " + value + ", where the contest allows " + range);
    }
    if (observer != null) {
      observer.accept(field, value);
    }
    return value;
  }

  private String wordAt(int offset) {
    cursor.position = offset;
    return cursor.takeWord();
  }
}
