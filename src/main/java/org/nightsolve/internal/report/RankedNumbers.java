package org.nightsolve.internal.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Spool;

/**
 * Numbers of which any rank can be found exactly, in bounded memory: past a few thousand they go to
 * a scratch file. Each is a pair of longs, ordered by the first and then by the second.
 */
final class RankedNumbers {
  private static final int CHUNK_LONGS = 1 << 12;
  private static final int BUCKET_BITS = 16;

  /** A number's two parts. */
  record Pair(long major, long minor) {}

  private record Found(long value, long rankAmongEqual) {}

  private final Spool<long[]> chunks;

  /** It grows as needed, since a run may have thousands of problems. */
  private long[] tail = new long[2];

  private int tailLength;
  private long size;
  private long minMajor = Long.MAX_VALUE;
  private long maxMajor = Long.MIN_VALUE;
  private long maxMinor;

  RankedNumbers(Path scratch) {
    chunks = new Spool<>(scratch, long[].class, 64);
  }

  /** Majors lie within 2^62 of each other, and minors are not negative. */
  void add(long major, long minor) throws IOException {
    if (tailLength == CHUNK_LONGS) {
      chunks.add(tail.clone());
      tailLength = 0;
    } else if (tailLength == tail.length) {
      tail = Arrays.copyOf(tail, 2 * tailLength);
    }
    tail[tailLength++] = major;
    tail[tailLength++] = minor;
    size++;
    minMajor = Math.min(minMajor, major);
    maxMajor = Math.max(maxMajor, major);
    maxMinor = Math.max(maxMinor, minor);
  }

  long size() {
    return size;
  }

  /** The number that would stand at this index, from 0, if all were sorted. */
  Pair ranked(long rank) throws IOException {
    Found major = select(rank, minMajor, maxMajor, null);
    return new Pair(major.value, select(major.rankAmongEqual, 0, maxMinor, major.value).value);
  }

  /**
   * Finds a rank among the values of a range. Each pass counts them in buckets, and goes on in the
   * bucket that holds the rank.
   *
   * @param ofMajor null to search the majors; else the major whose minors are searched
   */
  private Found select(long rank, long low, long high, @Nullable Long ofMajor) throws IOException {
    if (low == high) {
      return new Found(low, rank);
    }
    int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(high - low) - BUCKET_BITS);
    long[] counts = new long[(int) ((high - low) >>> shift) + 1];
    IOConsumer<long[]> count =
        pairs -> {
          for (int i = 0; i < pairs.length; i += 2) {
            long value = ofMajor == null ? pairs[i] : pairs[i + 1];
            if (value >= low && value <= high && (ofMajor == null || pairs[i] == ofMajor)) {
              counts[(int) ((value - low) >>> shift)]++;
            }
          }
        };
    chunks.forEach(count);
    count.accept(Arrays.copyOf(tail, tailLength));
    int bucket = 0;
    long rest = rank;
    for (; counts[bucket] <= rest; bucket++) {
      rest -= counts[bucket];
    }
    long from = low + ((long) bucket << shift);
    return select(rest, from, Math.min(high, from + (1L << shift) - 1), ofMajor);
  }
}
