package org.nightsolve.internal.vary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.vary.Block.Count;
import org.nightsolve.internal.vary.Block.Size;

/**
 * A guess at how a test is laid out: which numbers count which lines, words and letters. Small
 * tests can be read in many ways, so several readings are drawn, and one of those that explain the
 * most lines is taken.
 */
final class Layout {
  private static final int READINGS = 12;
  static final int MAX_COUNTS = 12;
  private static final Pattern COUNT = Pattern.compile("0|[1-9]\\d{0,17}");

  final List<Block> blocks = new ArrayList<>();

  /** The numbers that may count something, the latest last. */
  final List<Count> counts = new ArrayList<>();

  private final Set<Count> sizing = new HashSet<>();
  private final List<List<String>> lines;
  private final int[] alike;
  private final SeededRandom random;
  private final List<Integer> starts = new ArrayList<>();
  private double cost;

  /** A way to read the next lines. The less it costs, the likelier it is. */
  private record Reading(int lines, @Nullable Size height, @Nullable Size width, double cost) {}

  private Layout(List<List<String>> lines, int[] alike, SeededRandom random) {
    this.lines = lines;
    this.alike = alike;
    this.random = random;
    for (int at = 0; at < lines.size(); ) {
      at += add(at, draw(readings(at)));
    }
    cost += random.below(100) / 125.0;
  }

  static Layout of(byte[] test, SeededRandom random) {
    List<List<String>> lines =
        new String(test, ISO_8859_1)
            .lines()
            .<List<String>>map(line -> line.isEmpty() ? List.of() : List.of(line.split(" ", -1)))
            .toList();
    // How many lines, from each one on, have as many words as it has.
    int[] alike = new int[lines.size()];
    for (int i = lines.size() - 1; i >= 0; i--) {
      alike[i] =
          1
              + (i + 1 < lines.size() && lines.get(i).size() == lines.get(i + 1).size()
                  ? alike[i + 1]
                  : 0);
    }
    Layout best =
        Stream.generate(() -> new Layout(lines, alike, random))
            .limit(READINGS)
            .min(Comparator.comparingDouble(layout -> layout.cost))
            .orElseThrow();
    best.fillRows();
    return best;
  }

  byte[] text() {
    StringBuilder text = new StringBuilder();
    blocks.forEach(
        block -> block.rows.forEach(row -> text.append(String.join(" ", row)).append('\n')));
    return text.toString().getBytes(ISO_8859_1);
  }

  /** Whether the count gives the size of some block. */
  boolean sizes(Count count) {
    return sizing.contains(count);
  }

  private List<Reading> readings(int at) {
    List<Reading> readings = new ArrayList<>(List.of(new Reading(1, null, null, 1)));
    for (Count count : recentCounts()) {
      for (int less = 0;
          less <= 1 && count.value() - less > 0 && count.value() <= Integer.MAX_VALUE;
          less++) {
        Size size = new Size(count, less);
        double doubt = 0.3 + 0.4 * less + (size.value() == 1 ? 0.2 : 0) + (sizes(count) ? 0.25 : 0);
        if (size.value() <= lines.size() - at) {
          boolean even = size.value() <= alike[at] || countsItself(at, size.value());
          readings.add(new Reading(size.value(), size, null, doubt + (even ? 0 : 2.5)));
        }
        if (size.value() == lines.get(at).size()) {
          readings.add(new Reading(1, null, size, doubt));
        }
      }
    }
    if (alike[at] > 1 && at + alike[at] == lines.size()) {
      readings.add(new Reading(alike[at], null, null, 1.8));
    }
    return readings;
  }

  private List<Count> recentCounts() {
    return counts.subList(Math.max(0, counts.size() - MAX_COUNTS), counts.size());
  }

  private boolean countsItself(int at, int rows) {
    return lines.subList(at, at + rows).stream()
        .allMatch(row -> !row.isEmpty() && row.get(0).equals(Integer.toString(row.size() - 1)));
  }

  private Reading draw(List<Reading> readings) {
    ToLongFunction<Reading> weight =
        reading ->
            1 + Math.round(1000 * Math.sqrt(reading.lines) / (1 + 4 * reading.cost * reading.cost));
    long left = random.below(readings.stream().mapToLong(weight).sum());
    for (Reading reading : readings) {
      left -= weight.applyAsLong(reading);
      if (left < 0) {
        return reading;
      }
    }
    throw new IllegalStateException("the weights add up to more than was drawn");
  }

  /**
   * Returns how many lines the new block has. Only its first row is copied until the reading is
   * chosen.
   */
  private int add(int at, Reading reading) {
    List<String> first = lines.get(at);
    Block block = new Block();
    block.rows.add(new ArrayList<>(first));
    block.height = reading.height;
    block.width = reading.width;
    block.open = reading.height == null && reading.lines > 1;
    boolean even = reading.lines <= alike[at];
    block.selfCounted =
        block.width == null
            && countsItself(at, reading.lines)
            && (!even || first.size() > 3 || random.oneIn(4));
    if (reading.lines > 1 && even && !block.selfCounted && random.below(5) < first.size() - 1) {
      block.width = sizeOf(first.size());
    }
    if (even && isGrid(first, lines.get(at + reading.lines - 1))) {
      block.letters = sizeOf(first.get(0).length());
    }
    if (block.isParameters()) {
      addCounts(block, first);
    }
    cost += reading.cost - (block.letters == null ? 0 : 0.3);
    Stream.of(block.height, block.width, block.letters)
        .filter(Objects::nonNull)
        .forEach(size -> sizing.add(size.count()));
    blocks.add(block);
    starts.add(at);
    return reading.lines;
  }

  private void addCounts(Block block, List<String> parameters) {
    for (int column = 0; column < parameters.size(); column++) {
      if (COUNT.matcher(parameters.get(column)).matches()) {
        counts.add(new Count(block, column));
      }
    }
  }

  /** Whether the first and the last row are each one word of letters, as long as the other. */
  private static boolean isGrid(List<String> first, List<String> last) {
    return first.size() == 1
        && (first.get(0).length() > 2 || !COUNT.matcher(first.get(0)).matches())
        && last.get(0).length() == first.get(0).length();
  }

  /** Most often the latest count of this value, as a width follows a height. */
  private @Nullable Size sizeOf(int value) {
    List<Count> equal = recentCounts().stream().filter(count -> count.value() == value).toList();
    return equal.isEmpty()
        ? null
        : new Size(
            equal.get(equal.size() - 1 - (random.oneIn(4) ? random.below(equal.size()) : 0)), 0);
  }

  private void fillRows() {
    starts.add(lines.size());
    for (int i = 0; i < blocks.size(); i++) {
      for (List<String> line : lines.subList(starts.get(i) + 1, starts.get(i + 1))) {
        blocks.get(i).rows.add(new ArrayList<>(line));
      }
    }
  }
}
