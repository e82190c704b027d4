package org.nightsolve.internal.batch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.nightsolve.internal.base.Heap;
import org.nightsolve.internal.base.Parse;

/**
 * The Kth of N shares of a job's programs, from 1. It records their verdicts for a later run, and
 * so needs no lock and publishes nothing.
 */
public record Shard(int number, int count) {
  private static final int MAX_COUNT = 100_000;

  /** Throws an {@link IllegalArgumentException} that says what would have been right. */
  public static Shard parse(String text) {
    Matcher parts = Pattern.compile("([1-9]\\d{0,8})/([1-9]\\d{0,8})").matcher(text);
    if (!parts.matches()
        || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))
        || Integer.parseInt(parts.group(2)) > MAX_COUNT) {
      throw Parse.expected("K/N with K from 1 to N, such as 2/8", text);
    }
    return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  /**
   * Runs this share, and returns how many tasks it had. Every shard plans the whole job, and deals
   * each task to the share that has the least work so far, so all come to the same shares without
   * talking.
   */
  public <T> long run(Job<T> job, int threads, Consumer<String> warnings) {
    long[] loads = new long[count];
    AtomicLong done = new AtomicLong();
    try {
      new Scheduler<T>(threads, Heap.forAllFiles())
          .run(
              scheduler ->
                  job.plan(
                      new Plan<>() {
                        @Override
                        public void add(Task<T> task) {
                          long weight = task.weight();
                          if (weight > 0) {
                            int lightest =
                                IntStream.range(0, count)
                                    .reduce(
                                        (best, other) -> loads[other] < loads[best] ? other : best)
                                    .orElseThrow();
                            loads[lightest] += weight;
                            if (lightest == number - 1) {
                              scheduler.accept(task);
                            }
                          }
                        }

                        @Override
                        public void warn(String message) {
                          warnings.accept(message);
                        }
                      }),
              result -> done.incrementAndGet());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return done.get();
  }

  @Override
  public String toString() {
    return number + "/" + count;
  }
}
