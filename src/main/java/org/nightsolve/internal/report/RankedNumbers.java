package org.nightsolve.internal.report;

import java.io.IOException;
import java.nio.file.Path;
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

  private final Spool<long[]> chunks;
  private final long[] tail = new long[CHUNK_LONGS];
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
    Search major = new Search(rank, minMajor, maxMajor, null);
    major.run();
    Search minor = new Search(major.rank, 0, maxMinor, major.low);
    minor.run();
    return new Pair(major.low, minor.low);
  }

  /** Narrows the range of values that holds a rank, by counting them in buckets: a few passes. */
  private final class Search {
    /** Among the values from {@link #low} on. */
    long rank;

    long low;
    long high;

    /** Null to search the majors; else the major whose minors are searched. */
    final @Nullable Long ofMajor;

    Search(long rank, long low, long high, @Nullable Long ofMajor) {
      this.rank = rank;
      this.low = low;
      this.high = high;
      this.ofMajor = ofMajor;
    }

    void run() throws IOException {
      while (low < high) {
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(high - low) - BUCKET_BITS);
        long[] counts = new long[(int) ((high - low) >>> shift) + 1];
        chunks.forEach(chunk -> count(chunk, chunk.length, shift, counts));
        count(tail, tailLength, shift, counts);
        int bucket = 0;
        for (; counts[bucket] <= rank; bucket++) {
          rank -= counts[bucket];
        }
        low += (long) bucket << shift;
        high = Math.min(high, low + (1L << shift) - 1);
      }
    }

    private void count(long[] pairs, int length, int shift, long[] counts) {
      for (int i = 0; i < length; i += 2) {
        long value = ofMajor == null ? pairs[i] : pairs[i + 1];
        if (value >= low && value <= high && (ofMajor == null || pairs[i] == ofMajor)) {
          counts[(int) ((value - low) >>> shift)]++;
        }
      }
    }
  }
}
