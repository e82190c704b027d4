package org.nightsolve.internal.vary;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.vary.Block.Count;

/**
 * Draws new words for columns. What held for a column, such as its order, most often holds again.
 *
 * @param bounds numbers that may be the problem's limits
 */
record Filler(SeededRandom random, List<Long> bounds) {

  /** How large new numbers are. */
  enum Scale {
    TINY,
    SMALL,
    AS_SEEN,
    ANY,
    LARGE,
    AT_BOUND
  }

  Scale anyScale() {
    return pick(List.of(Scale.values()));
  }

  <T> T pick(List<T> items) {
    return items.get(random.below(items.size()));
  }

  /** Changes one word. */
  void tweak(Column column) {
    List<String> words = column.words();
    if (words.isEmpty()) {
      return;
    }
    int at = random.below(words.size());
    if (words.size() > 1 && random.oneIn(4)) {
      Collections.swap(words, at, random.below(words.size()));
    } else if (column.numbers.length == 0) {
      words.set(at, random.oneIn(3) ? pick(words) : tweaked(words.get(at), column));
    } else {
      long old = column.units(random.oneIn(4) ? pick(words) : words.get(at));
      words.set(
          at,
          column.text(
              switch (column.indexOf != null && !random.oneIn(4) ? -1 : random.below(6)) {
                case 0, 1 -> old + random.between(-2, 2);
                case 2 ->
                    random.oneIn(column.least() < 0 ? 3 : 10)
                        ? -old
                        : random.oneIn(2) ? old / 2 : Math.min(Column.MAX, old * 2);
                default -> numbers(column, anyScale()).getAsLong();
              }));
    }
    column.set(words);
  }

  private String tweaked(String word, Column column) {
    StringBuilder text = new StringBuilder(word);
    String letters =
        String.join("", column.seen)
            + (word.matches("[a-z]*") ? "abz" : word.matches("\\d+") ? "0123456789" : "");
    int at = random.below(Math.max(1, word.length()));
    int end = Math.min(word.length(), at + (column.block.letters == null ? random.below(2) : 1));
    return text.replace(
            at,
            end,
            end > at && word.length() > 1 && column.block.letters == null && random.oneIn(2)
                ? ""
                : String.valueOf(letters.charAt(random.below(letters.length()))))
        .toString();
  }

  /** Fills some of one block's columns anew. */
  void fill(List<Column> columns, Supplier<Scale> scale) {
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      Column next = i + 1 < columns.size() ? columns.get(i + 1) : null;
      if (next != null
          && column.indexOf != null
          && column.indexOf.equals(next.indexOf)
          && !column.block.isParameters()
          && !random.oneIn(8)) {
        graph(column, next, column.indexOf);
        i++;
      } else if (column.numbers.length == 0) {
        fillWords(column);
      } else {
        fillNumbers(column, scale.get());
        if (i > 0 && wasBelow(columns.get(i - 1), column) && !random.oneIn(4)) {
          order(columns.get(i - 1), column);
        }
      }
    }
  }

  private static boolean wasBelow(Column left, Column right) {
    return left.numbers.length == right.numbers.length
        && left.decimals == right.decimals
        && IntStream.range(0, left.numbers.length)
            .allMatch(i -> left.numbers[i] <= right.numbers[i]);
  }

  private static void order(Column left, Column right) {
    for (List<String> row : left.block.rows) {
      if (left.units(row.get(left.place)) > right.units(row.get(right.place))) {
        Collections.swap(row, left.place, right.place);
      }
    }
  }

  private void fillNumbers(Column column, Scale scale) {
    int size = column.words().size();
    LongSupplier numbers = numbers(column, scale);
    boolean distinct = column.wasDistinct() && random.oneIn(2);
    long[] drawn = LongStream.generate(numbers).limit(size).toArray();
    if (distinct
        && column.indexOf != null
        && size <= column.indexOf.value()
        && column.indexOf.value() <= 10L * size) {
      long first = Math.min(1, column.least());
      drawn =
          IntStream.of(random.order((int) column.indexOf.value()))
              .limit(size)
              .mapToLong(index -> first + index)
              .toArray();
    } else if (distinct) {
      long[] sorted = LongStream.of(drawn).sorted().toArray();
      IntStream.range(1, size).forEach(i -> sorted[i] = Math.max(sorted[i], sorted[i - 1] + 1));
      drawn = IntStream.of(random.order(size)).mapToLong(index -> sorted[index]).toArray();
    }
    if (column.wasSorted() ? !random.oneIn(3) : random.oneIn(10)) {
      Arrays.sort(drawn);
    }
    column.set(LongStream.of(drawn).mapToObj(column::text).toList());
  }

  LongSupplier numbers(Column column, Scale scale) {
    if (column.indexOf != null) {
      long first = Math.min(1, column.least());
      long count = Math.max(1, column.indexOf.value());
      return () -> first + random.below(count);
    }
    long unit = random.oneIn(4) ? 1 : (long) Math.pow(10, column.decimals);
    long top =
        Math.min(
                Column.MAX / unit,
                switch (scale) {
                  case TINY -> random.between(2, 6);
                  case SMALL -> random.between(7, 100);
                  case AS_SEEN -> Math.max(column.most(), -column.least()) / unit;
                  default -> bound(column.most() / unit);
                })
            * unit;
    long least = column.least() < 0 ? -top : Math.min(top, column.least() == 0 ? 0 : 1);
    return switch (scale) {
      case ANY ->
          () -> (column.least() < 0 ? random.sign() : 1) * random.skewed(Math.max(0, least), top);
      case AT_BOUND ->
          () -> (column.least() < 0 ? random.sign() : 1) * Math.max(0, top - random.below(3));
      default -> () -> least + random.below(top - least + 1);
    };
  }

  /** A likely limit that is no less than this. */
  long bound(long least) {
    List<Long> above = bounds.stream().filter(bound -> bound >= least).toList();
    return above.isEmpty() || random.oneIn(8)
        ? (long) Math.pow(10, random.between(1, 18))
        : pick(above);
  }

  /**
   * Words that were there, or new ones of their letters. A letter that stood once, such as a grid's
   * start, stands once again.
   */
  private void fillWords(Column column) {
    List<String> words = column.words();
    String letters = String.join("", column.seen);
    if (letters.isEmpty()
        || (column.block.letters == null && column.seen.size() > 1 && !random.oneIn(3))) {
      words.replaceAll(old -> pick(column.seen));
      column.set(words);
      return;
    }
    Map<Integer, Long> times =
        letters
            .chars()
            .boxed()
            .collect(Collectors.groupingBy(letter -> letter, TreeMap::new, Collectors.counting()));
    List<Integer> single =
        letters.length() < 6 || random.oneIn(3)
            ? List.of()
            : times.keySet().stream()
                .filter(letter -> times.getOrDefault(letter, 0L) == 1)
                .toList();
    List<Integer> common =
        letters
            .chars()
            .boxed()
            .filter(letter -> !single.contains(letter) || single.size() == times.size())
            .toList();
    // A few draws of the letters give each its own frequency.
    List<Integer> alphabet =
        random.oneIn(2)
            ? common
            : Stream.generate(() -> pick(common)).limit(random.between(2, 6)).toList();
    int longest =
        random.oneIn(8)
            ? (int) Math.min(bound(1), 100_000 / Math.max(1, words.size()))
            : 2 * column.seen.get(0).length() + 2;
    int[] lengths =
        words.stream()
            .mapToInt(
                word ->
                    column.block.letters != null
                        ? word.length()
                        : random.between(1, Math.max(1, longest)))
            .toArray();
    int[] all =
        IntStream.generate(() -> pick(alphabet)).limit(IntStream.of(lengths).sum()).toArray();
    int[] places = random.order(single.isEmpty() ? 0 : all.length);
    IntStream.range(0, Math.min(single.size(), places.length))
        .forEach(i -> all[places[i]] = single.get(i));
    for (int i = 0, at = 0; i < words.size(); at += lengths[i++]) {
      words.set(i, new String(all, at, lengths[i]));
    }
    column.set(words);
  }

  /**
   * Two columns of nodes become a graph without loops or double edges, which is most often
   * connected.
   */
  private void graph(Column from, Column to, Count count) {
    int nodes = (int) Math.max(0, Math.min(count.value(), 1_000_000));
    int edges = from.block.rows.size();
    long first = Math.min(1, Math.min(from.least(), to.least()));
    boolean ascending = wasBelow(from, to);
    int[] names =
        ascending || random.oneIn(3) ? IntStream.range(0, nodes).toArray() : random.order(nodes);
    Set<List<Integer>> pairs = new LinkedHashSet<>();
    int reach = random.oneIn(3) ? random.between(1, 3) : nodes;
    for (int node = edges >= nodes - 1 && !random.oneIn(5) ? 1 : nodes; node < nodes; node++) {
      pairs.add(List.of(node - 1 - random.below(Math.min(node, reach)), node));
    }
    for (int tries = 0; nodes > 1 && pairs.size() < edges && tries < 20 * edges; tries++) {
      int high = random.between(1, nodes - 1);
      pairs.add(List.of(random.below(high), high));
    }
    if (pairs.isEmpty()) {
      return;
    }
    List<List<Integer>> all = List.copyOf(pairs);
    int[] order = random.order(edges);
    for (int i = 0; i < edges; i++) {
      List<Integer> pair = all.get(order[i] % all.size());
      from.block.rows.get(i).set(from.place, Long.toString(first + names[pair.get(0)]));
      from.block.rows.get(i).set(to.place, Long.toString(first + names[pair.get(1)]));
    }
  }
}
