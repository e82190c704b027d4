package org.nightsolve.internal.builtin.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.row.InvalidInputException;

/** The shape of a file's first lines of data, from which its problem can be told. */
public final class Opening {
  private static final int LINES = 3;
  private static final int MAX_WORDS = 8;

  /** Decimals count, so that the problem's parser gets to say what is wrong with them. */
  private static final Pattern NUMBER = Pattern.compile("(?:[-+\u2212]\\.*)?\\d[\\d.]*");

  private final List<List<String>> lines;

  private Opening(List<List<String>> lines) {
    this.lines = lines;
  }

  /** Reads the first lines. Only a file without data is refused. */
  public static Opening of(SourceText source) throws InvalidInputException {
    new RecordReader(source, Deadline.NONE).startInstance();
    Cursor cursor = new Cursor(source, false);
    cursor.skipTitles();
    List<List<String>> lines = new ArrayList<>();
    while (lines.size() < LINES && cursor.skipToData()) {
      List<String> words = new ArrayList<>();
      lines.add(words);
      while (cursor.skipToDataOnLine()) {
        words.add(cursor.takeWord());
        if (words.size() > MAX_WORDS) {
          return new Opening(lines);
        }
      }
    }
    return new Opening(lines);
  }

  /** Whether a line, counted from 0, holds exactly so many numbers and nothing else. */
  public boolean hasNumbers(int line, int count) {
    return line < lines.size()
        && lines.get(line).size() == count
        && lines.get(line).stream().allMatch(NUMBER.asMatchPredicate());
  }

  /** Whether a line, counted from 0, is there and starts with something other than a number. */
  public boolean hasText(int line) {
    return line < lines.size() && !NUMBER.matcher(lines.get(line).get(0)).matches();
  }

  /** The first line, for a message. */
  public String quote() {
    return Printable.quote(String.join(" ", lines.get(0)));
  }
}
