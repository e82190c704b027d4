package org.nightsolve.internal.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;

/** A few printable lines of an output or an answer, around the one that matters. */
public final class Excerpt {

  private static final int LINES_BEFORE = 2;
  private static final int LINES = 6;
  private static final int LINE_BYTES = 100;

  private static final int CELL_CHARACTERS = 40;

  private Excerpt() {}

  /** From the start for line 0. A line of "..." stands for what is left out. */
  static String around(Content content, long line) throws IOException {
    long first = Math.max(1, line - LINES_BEFORE);
    List<String> lines = new ArrayList<>(first > 1 ? List.of("...") : List.of());
    try (Bytes bytes = new Bytes(content)) {
      while (bytes.line() < first && bytes.peek() != Bytes.END) {
        bytes.take();
      }
      for (int i = 0; i < LINES && bytes.peek() != Bytes.END; i++) {
        lines.add(line(bytes));
      }
      if (bytes.peek() != Bytes.END) {
        lines.add("...");
      }
    }
    return String.join("\n", lines);
  }

  private static String line(Bytes bytes) throws IOException {
    ByteArrayOutputStream start = new ByteArrayOutputStream();
    boolean cut = false;
    for (int next; (next = bytes.take()) != Bytes.END && next != '\n'; ) {
      if (start.size() == LINE_BYTES) {
        cut = true;
      } else if (next != '\r' || bytes.peek() != '\n') {
        start.write(next);
      }
    }
    return Printable.escape(start.toString(UTF_8)) + (cut ? "..." : "");
  }

  /** The first few words, for a cell. */
  public static String start(Content content) throws IOException {
    return StringUtils.abbreviate(
        Printable.escape(StringUtils.normalizeSpace(content.start(4 * LINE_BYTES))),
        CELL_CHARACTERS);
  }
}
