package org.nightsolve.internal.builtin;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The steps that all problems' shrinkers share. Every stream is lazy, and the boldest first. */
public final class Shrinking {
  /**
   * Each candidate costs a run of a program, so pairs and subsets are tried only among few items.
   */
  private static final int MAX_ITEMS_FOR_PAIRS = 16;

  private static final int MAX_ITEMS_FOR_SUBSETS = 8;

  private Shrinking() {}

  /** The indexes left without all items, then without each half, each quarter ... each item. */
  public static Stream<int[]> withoutRuns(int count) {
    return IntStream.iterate(count, length -> length > 0, length -> length / 2)
        .mapToObj(length -> withoutRuns(count, length))
        .reduce(Stream.empty(), Stream::concat);
  }

  private static Stream<int[]> withoutRuns(int count, int length) {
    return IntStream.iterate(0, from -> from < count, from -> from + length)
        .mapToObj(from -> indexes(count, i -> i < from || i >= from + length));
  }

  /** The indexes of some but not all items: without runs, without pairs, then any subset. */
  public static Stream<int[]> fewer(int count) {
    Stream<int[]> runs = withoutRuns(count).filter(kept -> kept.length > 0);
    if (count > MAX_ITEMS_FOR_PAIRS) {
      return runs;
    }
    // Among so few items a subset is a bit mask, and repeats are easy to drop.
    Stream<Integer> others =
        IntStream.range(1, (1 << count) - 1)
            .filter(mask -> count <= MAX_ITEMS_FOR_SUBSETS || Integer.bitCount(mask) == count - 2)
            .boxed()
            .sorted(Comparator.comparingInt(mask -> -Integer.bitCount(mask)));
    return Stream.concat(runs.map(kept -> Arrays.stream(kept).map(i -> 1 << i).sum()), others)
        .distinct()
        .map(mask -> indexes(count, i -> (mask >> i & 1) == 1));
  }

  /** The goal, then half the way to it, a quarter ... one step; nothing if already there. */
  public static LongStream towards(long goal, long value) {
    return LongStream.iterate(value - goal, step -> step != 0, step -> step / 2)
        .map(step -> value - step);
  }

  /** As {@link #towards(long, long)}. */
  public static IntStream towards(int goal, int value) {
    return towards((long) goal, value).mapToInt(Math::toIntExact);
  }

  /** Copies in which one of the values has moved towards the goal. */
  public static Stream<int[]> eachTowards(int goal, int[] values) {
    return IntStream.range(0, values.length)
        .boxed()
        .flatMap(i -> towards(goal, values[i]).mapToObj(value -> with(values, i, value)));
  }

  /** The values shifted together until they touch 0; as they are if they lie on both its sides. */
  public static int[] shiftedToZero(int[] values) {
    int least = Arrays.stream(values).min().orElseThrow();
    int most = Arrays.stream(values).max().orElseThrow();
    int shift = Math.max(least, Math.min(most, 0));
    return mapped(values, value -> value - shift);
  }

  /** The greatest common divisor of all the values, or 1 if all are 0. */
  public static int commonDivisor(int[]... values) {
    int divisor = Arrays.stream(values).flatMapToInt(Arrays::stream).reduce(0, Shrinking::gcd);
    return Math.max(1, divisor);
  }

  /** The sum of all absolute values: a measure that cannot fall for ever. */
  public static long weight(int[]... values) {
    return Arrays.stream(values).flatMapToInt(Arrays::stream).mapToLong(Math::abs).sum();
  }

  public static int[] picked(int[] values, int[] indexes) {
    return mapped(indexes, i -> values[i]);
  }

  public static int[] mapped(int[] values, IntUnaryOperator change) {
    return Arrays.stream(values).map(change).toArray();
  }

  public static int[] with(int[] values, int index, int value) {
    int[] copy = values.clone();
    copy[index] = value;
    return copy;
  }

  /** One stream after another. Unlike {@code flatMap}, it stays lazy under an iterator. */
  @SafeVarargs
  public static <T> Stream<T> inTurn(Stream<T>... steps) {
    Stream<T> all = Stream.empty();
    for (Stream<T> step : steps) {
      all = Stream.concat(all, step);
    }
    return all;
  }

  private static int[] indexes(int count, IntPredicate kept) {
    return IntStream.range(0, count).filter(kept).toArray();
  }

  private static int gcd(int a, int b) {
    return b == 0 ? Math.abs(a) : gcd(b, a % b);
  }
}
