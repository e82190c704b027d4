package org.nightsolve.internal.vary;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.vary.Block.Count;

/** The words of a block that mean the same, with what held for them when the test was read. */
final class Column {
  private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,18})(\\.\\d{1,9})?");
  static final long MAX = 1_000_000_000_000_000_000L;

  final Block block;

  /** In each row; or -1 for all of a list's words. */
  final int place;

  final List<String> seen;

  /** The numbers, in units of their last decimal; empty if any word is no number. */
  final long[] numbers;

  final int decimals;
  private final LongSummaryStatistics range;

  /** The count that it seems to number things up to, such as a graph's nodes. */
  @Nullable Count indexOf;

  private Column(Block block, int place) {
    this.block = block;
    this.place = place;
    this.seen = words();
    List<BigDecimal> values =
        seen.stream()
            .takeWhile(word -> NUMBER.matcher(word).matches())
            .map(BigDecimal::new)
            .toList();
    this.decimals = values.stream().mapToInt(BigDecimal::scale).max().orElse(0);
    boolean numeric =
        block.letters == null
            && values.size() == seen.size()
            && values.stream()
                .allMatch(
                    value ->
                        value.abs().movePointRight(decimals).compareTo(BigDecimal.valueOf(MAX))
                            <= 0);
    this.numbers =
        numeric
            ? values.stream()
                .mapToLong(value -> value.movePointRight(decimals).longValue())
                .toArray()
            : new long[0];
    this.range = LongStream.of(numbers).summaryStatistics();
  }

  /** All but the counts that give sizes. */
  static List<Column> of(Layout layout, SeededRandom random) {
    List<Column> columns = new ArrayList<>();
    int counts = 0;
    for (Block block : layout.blocks) {
      while (counts < layout.counts.size() && layout.counts.get(counts).line().equals(block)) {
        counts++;
      }
      List<Count> near =
          layout.counts.subList(Math.max(0, counts - Layout.MAX_COUNTS), counts).stream()
              .filter(count -> layout.sizes(count) || !block.isParameters())
              .toList();
      Count before = null;
      for (int place :
          block.isList()
              ? new int[] {-1}
              : IntStream.range(0, block.rows.get(0).size()).toArray()) {
        Column column = new Column(block, place);
        if (!column.seen.isEmpty() && !layout.sizes(new Count(block, place))) {
          column.indexOf = column.drawIndexOf(near, before, random);
          before = column.indexOf;
          columns.add(column);
        }
      }
    }
    return columns;
  }

  /** Most often that of the column before, as an edge has two ends, or else the first that fits. */
  private @Nullable Count drawIndexOf(
      List<Count> counts, @Nullable Count before, SeededRandom random) {
    List<Count> fitting = counts.stream().filter(this::fits).toList();
    if (fitting.isEmpty() || random.oneIn(before != null ? 12 : 6)) {
      return null;
    }
    return before != null && fitting.contains(before)
        ? before
        : fitting.get(!random.oneIn(3) ? 0 : random.below(fitting.size()));
  }

  private boolean fits(Count count) {
    return numbers.length > 0 && decimals == 0 && least() >= 0 && most() <= count.value();
  }

  long least() {
    return range.getMin();
  }

  long most() {
    return range.getMax();
  }

  boolean wasSorted() {
    return numbers.length > 1
        && IntStream.range(1, numbers.length).allMatch(i -> numbers[i - 1] <= numbers[i]);
  }

  boolean wasDistinct() {
    return seen.size() > 1 && Set.copyOf(seen).size() == seen.size();
  }

  /** As they are now. */
  List<String> words() {
    return block.rows.stream()
        .flatMap(row -> part(row).stream())
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /** There are as many as it has now. */
  void set(List<String> words) {
    Iterator<String> next = words.iterator();
    block.rows.forEach(row -> part(row).replaceAll(old -> next.next()));
  }

  private List<String> part(List<String> row) {
    return place >= 0
        ? row.subList(place, place + 1)
        : row.subList(block.selfCounted ? 1 : 0, row.size());
  }

  /** A number in units of the last decimal, written as the others are. */
  String text(long units) {
    BigDecimal number = BigDecimal.valueOf(units, decimals);
    int dot = seen.get(0).indexOf('.');
    boolean fixed =
        dot >= 0
            && seen.get(0).length() - dot - 1 == decimals
            && seen.get(seen.size() - 1).contains(".");
    return (fixed ? number : number.stripTrailingZeros()).toPlainString();
  }

  long units(String word) {
    return new BigDecimal(word).movePointRight(decimals).longValue();
  }
}
