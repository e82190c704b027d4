package org.nightsolve.internal.vary;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lines of a test that belong together, as words: a line of parameters, a list, a table or a grid.
 */
final class Block {
  final List<List<String>> rows = new ArrayList<>();

  /** What says how many rows it has, how many words a row has, and how many letters a word has. */
  @Nullable Size height;

  @Nullable Size width;
  @Nullable Size letters;

  /** Whether its rows go on to the end of the test, with nothing that counts them. */
  boolean open;

  /** Whether each row starts with the number of its other words. */
  boolean selfCounted;

  /** A whole number in a line of parameters. */
  record Count(Block line, int column) {
    long value() {
      return Long.parseLong(line.rows.get(0).get(column));
    }

    void set(long value) {
      line.rows.get(0).set(column, Long.toString(value));
    }
  }

  /** A size that is a count less something, as a tree has one edge fewer than nodes. */
  record Size(Count count, int less) {
    static boolean isOf(@Nullable Size size, Count count) {
      return size != null && size.count.equals(count);
    }

    int value() {
      return (int) Math.max(0, count.value() - less);
    }
  }

  boolean isParameters() {
    return height == null && width == null && letters == null && !open && !selfCounted;
  }

  /** Whether its words are all of one kind, and not of one a column. */
  boolean isList() {
    return width != null
        || selfCounted
        || rows.stream().anyMatch(row -> row.size() != rows.get(0).size());
  }

  boolean isSizedBy(Count count) {
    return Size.isOf(height, count) || Size.isOf(width, count) || Size.isOf(letters, count);
  }

  /**
   * Brings it to a count's new value. The chooser gives, for an old and a new size, the places of
   * the items to keep or to copy.
   */
  void fit(Count count, BiFunction<Integer, Integer, int[]> chooser) {
    if (height != null && Size.isOf(height, count)) {
      keepRows(chooser.apply(rows.size(), height.value()));
    }
    for (List<String> row : rows) {
      if (width != null && Size.isOf(width, count)) {
        keep(row, chooser.apply(row.size(), width.value()));
      }
      if (letters != null && Size.isOf(letters, count) && !row.isEmpty()) {
        row.set(0, keepLetters(row.get(0), chooser.apply(row.get(0).length(), letters.value())));
      }
    }
  }

  void keepRows(int[] places) {
    keep(rows, places);
    rows.replaceAll(ArrayList::new);
  }

  /** For a row that counts its own words. */
  static void keepWords(List<String> row, int[] places) {
    keep(row.subList(1, row.size()), places);
    row.set(0, Integer.toString(row.size() - 1));
  }

  static String keepLetters(String word, int[] places) {
    return IntStream.of(places)
        .map(word::charAt)
        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
        .toString();
  }

  private static <T> void keep(List<T> items, int[] places) {
    List<T> kept = IntStream.of(places).mapToObj(items::get).toList();
    items.clear();
    items.addAll(kept);
  }
}
