package org.nightsolve.internal.vary;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.vary.Block.Count;
import org.nightsolve.internal.vary.Filler.Scale;

/** One new test, made of an old one by a few changes that keep its counts right. */
public final class Variation {
  private static final int MAX_WORDS = 400_000;
  private static final int SMALLEST_GROWN = 13;
  private static final Pattern LIMIT =
      Pattern.compile(
          "(?<![\\w.])(\\d[\\d_']{0,24})(?:\\.0*)?(?:\\s*\\*\\s*10\\s*(?:\\*\\*|\\^)\\s*(\\d\\d?)|[eE](\\d\\d?)|\\s*(\\*\\*|\\^|[uUlL]*\\s*<<)\\s*(\\d\\d?))?");

  private final SeededRandom random;
  private final Layout layout;
  private final List<Column> columns;
  private final Map<Block, List<Column>> byBlock;
  private final List<Count> counts;
  private final Filler filler;

  private Variation(byte[] test, List<Long> bounds, SeededRandom random) {
    this.random = random;
    this.layout = Layout.of(test, random);
    this.columns = Column.of(layout, random);
    this.byBlock = columns.stream().collect(Collectors.groupingBy(column -> column.block));
    Set<Count> indexed =
        columns.stream()
            .flatMap(column -> Stream.ofNullable(column.indexOf))
            .collect(Collectors.toSet());
    this.counts =
        layout.counts.stream()
            .filter(count -> layout.sizes(count) || indexed.contains(count))
            .toList();
    this.filler = new Filler(random, bounds);
  }

  /** The numbers in a validator's text, such as 2 * 10**5, which may be the problem's limits. */
  public static List<Long> boundsIn(String text) {
    return LIMIT
        .matcher(text)
        .results()
        .map(
            found -> {
              BigInteger base = new BigInteger(found.group(1).replaceAll("\\D", ""));
              String tens = found.group(2) != null ? found.group(2) : found.group(3);
              int power = found.group(5) == null ? 1 : Integer.parseInt(found.group(5));
              return tens != null
                  ? base.multiply(BigInteger.TEN.pow(Integer.parseInt(tens)))
                  : found.group(4) != null && found.group(4).endsWith("<<")
                      ? base.shiftLeft(power)
                      : base.pow(power);
            })
        .filter(bound -> bound.compareTo(BigInteger.valueOf(Column.MAX)) <= 0)
        .map(BigInteger::longValue)
        // Validators exit with 42 and 43.
        .filter(bound -> bound > 3 && bound != 42 && bound != 43)
        .distinct()
        .toList();
  }

  /** {@code mayGrow} allows one as large as the limits seem to be. */
  public static byte[] of(byte[] test, List<Long> bounds, boolean mayGrow, SeededRandom random) {
    Variation variation = new Variation(test, bounds, random);
    if (mayGrow && random.oneIn(10)) {
      variation.grow();
    } else {
      do {
        variation.change();
      } while (random.oneIn(3));
    }
    return variation.layout.text();
  }

  /**
   * The test with one number just on a side of where the answer changes, found by bisection. That
   * is where a program that is off by one, or rounds, goes wrong.
   *
   * @param answers gives a test's answer as a hash, if it has one
   */
  public static byte[] atChange(
      byte[] test,
      List<Long> bounds,
      SeededRandom random,
      Predicate<byte[]> isValid,
      Function<byte[], Optional<Long>> answers) {
    Variation variation = new Variation(test, bounds, random);
    List<Column> numeric =
        variation.columns.stream().filter(column -> column.numbers.length > 0).toList();
    if (numeric.isEmpty()) {
      return test;
    }
    Column column = variation.filler.pick(numeric);
    int at = random.below(column.numbers.length);
    LongFunction<byte[]> with =
        value -> {
          List<String> words = column.words();
          words.set(at, column.text(value));
          column.set(words);
          return variation.layout.text();
        };
    long near = column.numbers[at];
    long far = variation.filler.numbers(column, variation.filler.anyScale()).getAsLong();
    Optional<Long> ofFar =
        isValid.test(with.apply(far)) ? answers.apply(with.apply(far)) : Optional.empty();
    if (ofFar.isEmpty() || ofFar.equals(answers.apply(test))) {
      return with.apply(far);
    }
    while (Math.abs(far - near) > 1) {
      long middle = near + (far - near) / 2;
      Optional<Long> answer = answers.apply(with.apply(middle));
      if (answer.isEmpty()) {
        break;
      } else if (answer.equals(ofFar)) {
        far = middle;
      } else {
        near = middle;
      }
    }
    return with.apply(random.oneIn(2) ? near : far);
  }

  private void change() {
    int kind = random.below(10);
    if (kind < 3 && resize()) {
      return;
    } else if (columns.isEmpty()) {
      resize();
    } else if (kind < 6) {
      filler.tweak(filler.pick(columns));
    } else if (kind < 8) {
      Column column = filler.pick(columns);
      filler.fill(
          column.indexOf == null && random.oneIn(2) ? List.of(column) : columnsOf(column.block),
          filler::anyScale);
    } else {
      Scale scale = filler.anyScale();
      layout.blocks.forEach(block -> filler.fill(columnsOf(block), () -> scale));
    }
  }

  private List<Column> columnsOf(Block block) {
    return byBlock.getOrDefault(block, List.of());
  }

  /** Makes something a little longer or shorter. False if nothing has a length. */
  private boolean resize() {
    List<Runnable> ways = new ArrayList<>();
    counts.stream()
        .filter(count -> count.value() < MAX_WORDS)
        .forEach(
            count -> ways.add(() -> resize(count, near((int) count.value()), random.oneIn(2))));
    for (Block block : layout.blocks) {
      if (block.open) {
        ways.add(() -> block.keepRows(places(block.rows.size(), near(block.rows.size()))));
      }
      if (block.selfCounted && !block.rows.isEmpty()) {
        List<String> row = filler.pick(block.rows);
        ways.add(() -> Block.keepWords(row, places(row.size() - 1, near(row.size() - 1))));
      }
    }
    if (!ways.isEmpty()) {
      filler.pick(ways).run();
    }
    return !ways.isEmpty();
  }

  private int near(int size) {
    return Math.max(
        1,
        random.oneIn(2)
            ? size + random.sign() * random.between(1, 2)
            : random.skewed(3, random.oneIn(3) ? 60 : 12));
  }

  private void resize(Count count, int value, boolean anew) {
    boolean fewer = value < count.value();
    count.set(value);
    Scale scale = random.oneIn(2) ? Scale.AS_SEEN : filler.anyScale();
    layout.blocks.forEach(block -> block.fit(count, this::places));
    for (Block block : layout.blocks) {
      // An index that is past the new count must go.
      filler.fill(
          columnsOf(block).stream()
              .filter(
                  column ->
                      (anew && block.isSizedBy(count))
                          || (count.equals(column.indexOf)
                              && (anew || (fewer && column.most() >= value))))
              .toList(),
          () -> scale);
    }
  }

  /** Some of the old items in their order; or all of them, and then copies. */
  private int[] places(int from, int to) {
    if (from == 0) {
      return new int[0];
    }
    return to <= from
        ? IntStream.of(random.order(from)).limit(to).sorted().toArray()
        : IntStream.range(0, to).map(i -> i < from ? i : random.below(from)).toArray();
  }

  /**
   * Raises the counts towards what may be their limit, for programs that are too slow or overflow.
   */
  private void grow() {
    boolean square =
        layout.blocks.stream()
            .anyMatch(
                block -> block.height != null && (block.width != null || block.letters != null));
    int longest =
        layout.blocks.stream()
            .filter(block -> block.height != null)
            .flatMap(block -> block.rows.stream())
            .mapToInt(row -> String.join(" ", row).length())
            .max()
            .orElse(0);
    long most =
        Math.max(
            SMALLEST_GROWN,
            (square ? (long) Math.sqrt(MAX_WORDS) : MAX_WORDS / 2)
                / Math.max(1, longest / 20)
                / Math.max(1, layout.blocks.size() / 4));
    List<Long> sizes =
        filler.bounds().stream()
            .filter(bound -> bound >= SMALLEST_GROWN && bound <= 10 * most)
            .toList();
    Supplier<Integer> size =
        () ->
            (int)
                Math.min(
                    most,
                    sizes.isEmpty() || random.oneIn(4)
                        ? random.skewed(SMALLEST_GROWN, most)
                        : filler.pick(sizes));
    int common = size.get();
    for (Count count : counts.subList(0, Math.min(Layout.MAX_COUNTS, counts.size()))) {
      if (!random.oneIn(5)) {
        resize(count, random.oneIn(3) ? size.get() : common, true);
      }
    }
    for (Column column : columns) {
      if (column.block.isParameters()
          && !counts.contains(new Count(column.block, column.place))
          && random.oneIn(2)) {
        filler.fill(List.of(column), () -> Scale.LARGE);
      }
    }
  }
}
