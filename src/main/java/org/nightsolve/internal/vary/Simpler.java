package org.nightsolve.internal.vary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.vary.Block.Count;

/**
 * The tests that are a step simpler than one: with items cut out and their count lowered, or with
 * smaller numbers. The large steps come first.
 */
public final class Simpler {
  private static final int READINGS = 4;
  private static final int MAX_PARTS = 32;
  private static final int MAX_WORDS_LOWERED = 100;

  /** A test, and one of the ways to read it. */
  private final byte[] test;

  private final int reading;

  private Simpler(byte[] test, int reading) {
    this.test = test;
    this.reading = reading;
  }

  /** Each is made only when it is asked for. Some may be no simpler: see {@link #isSimpler}. */
  public static List<Supplier<byte[]>> than(byte[] test) {
    List<Supplier<byte[]>> steps = new ArrayList<>();
    for (int parts = 2; parts <= MAX_PARTS; parts *= 2) {
      for (int reading = 0; reading < READINGS; reading++) {
        new Simpler(test, reading).addCuts(parts, steps);
      }
    }
    new Simpler(test, 0).addLowerings(steps);
    return steps;
  }

  /** An order without endless descent, so that shrinking ends. */
  public static boolean isSimpler(byte[] test, byte[] other) {
    return test.length < other.length
        || (test.length == other.length && Arrays.compare(test, other) < 0);
  }

  /** A reading's seed is fixed, so a step can name a block or a column by its place. */
  private Supplier<byte[]> step(BiConsumer<Layout, List<Column>> change) {
    return () -> read(change).text();
  }

  private Layout read(BiConsumer<Layout, List<Column>> use) {
    SeededRandom random = new SeededRandom(0, reading);
    Layout layout = Layout.of(test, random);
    use.accept(layout, Column.of(layout, random));
    return layout;
  }

  private void addCuts(int parts, List<Supplier<byte[]>> steps) {
    read(
        (layout, columns) -> {
          for (int i = 0; i < layout.counts.size(); i++) {
            int index = i;
            Count count = layout.counts.get(i);
            cuts(
                layout.sizes(count) ? (int) count.value() : 0,
                parts,
                (from, to) ->
                    steps.add(
                        step((own, theirs) -> cut(own, theirs, own.counts.get(index), from, to))));
          }
          for (int i = 0; i < layout.blocks.size(); i++) {
            addCuts(layout.blocks.get(i), i, parts, steps);
          }
        });
  }

  private void addCuts(Block block, int index, int parts, List<Supplier<byte[]>> steps) {
    cuts(
        block.open ? block.rows.size() : 0,
        parts,
        (from, to) ->
            steps.add(
                step(
                    (own, unused) ->
                        own.blocks.get(index).keepRows(without(block.rows.size(), from, to)))));
    for (int i = 0; i < Math.min(MAX_PARTS, block.rows.size()); i++) {
      int at = i;
      List<String> row = block.rows.get(i);
      String last = row.isEmpty() ? "" : row.get(row.size() - 1);
      cuts(
          block.selfCounted ? row.size() - 1 : 0,
          parts,
          (from, to) ->
              steps.add(
                  step(
                      (own, unused) ->
                          Block.keepWords(
                              own.blocks.get(index).rows.get(at),
                              without(row.size() - 1, from, to)))));
      cuts(
          block.letters == null && !last.matches("[-.\\d]{0,19}") ? last.length() : 0,
          parts,
          (from, to) ->
              steps.add(
                  step(
                      (own, unused) ->
                          own.blocks
                              .get(index)
                              .rows
                              .get(at)
                              .set(
                                  row.size() - 1,
                                  Block.keepLetters(last, without(last.length(), from, to))))));
    }
  }

  /**
   * Offers each of so many equal ranges for removal, unless a coarser split has reached single
   * items.
   */
  private static void cuts(int items, int parts, BiConsumer<Integer, Integer> cut) {
    int stretches = Math.min(items, parts);
    for (int i = stretches - 1; i >= 0 && items > parts / 2; i--) {
      cut.accept((int) ((long) items * i / stretches), (int) ((long) items * (i + 1) / stretches));
    }
  }

  private static int[] without(int size, int from, int to) {
    return IntStream.range(0, size).filter(i -> i < from || i >= to).toArray();
  }

  /** Indices of the items after the cut move down with them. */
  private static void cut(Layout layout, List<Column> columns, Count count, int from, int to) {
    count.set(count.value() - (to - from));
    layout.blocks.forEach(
        block ->
            block.fit(
                count,
                (size, left) ->
                    without(size, Math.min(from, left), Math.min(from, left) + size - left)));
    for (Column column : columns) {
      long first = Math.min(1, column.least());
      if (count.equals(column.indexOf)) {
        column.set(
            column.words().stream()
                .map(word -> Long.parseLong(word) - first)
                .map(
                    index ->
                        Long.toString(
                            first
                                + (index < from
                                    ? index
                                    : Math.max(0, Math.max(from - 1, index - (to - from))))))
                .toList());
      }
    }
  }

  private void addLowerings(List<Supplier<byte[]>> steps) {
    read(
        (layout, columns) -> {
          List<Integer> numeric =
              IntStream.range(0, columns.size())
                  .filter(i -> columns.get(i).numbers.length > 0)
                  .boxed()
                  .toList();
          for (int divisor : new int[] {1000, 10, 2}) {
            steps.add(
                step(
                    (own, theirs) ->
                        numeric.stream()
                            .map(theirs::get)
                            .filter(column -> column.indexOf == null)
                            .forEach(column -> lower(column, -1, value -> value / divisor))));
            numeric.forEach(
                index ->
                    steps.add(
                        step(
                            (own, theirs) ->
                                lower(
                                    theirs.get(index),
                                    -1,
                                    value -> (value + divisor - 1) / divisor))));
          }
          List<LongUnaryOperator> ways =
              List.of(
                  value -> 0,
                  value -> 1,
                  value -> value / 10,
                  value -> value / 2,
                  value -> value - value / 8,
                  value -> value - Long.signum(value));
          for (int index : numeric) {
            for (int i = 0;
                i < Math.min(MAX_WORDS_LOWERED, columns.get(index).numbers.length);
                i++) {
              int at = i;
              ways.forEach(
                  way -> steps.add(step((own, theirs) -> lower(theirs.get(index), at, way))));
            }
          }
        });
  }

  /** One of its numbers, or with -1 all. */
  private static void lower(Column column, int at, LongUnaryOperator way) {
    column.set(
        IntStream.range(0, column.numbers.length)
            .mapToObj(
                i ->
                    at < 0 || i == at
                        ? column.text(way.applyAsLong(column.numbers[i]))
                        : column.seen.get(i))
            .toList());
  }
}
