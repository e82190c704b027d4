package org.nightsolve.internal.changes;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.stream.IntStream;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.store.StoredRow;

/**
 * The files that left their paths since the previous run, or those that came to theirs, at sixteen
 * bytes each. Small tests are often identical, so name and owner help to tell which one went where.
 */
final class MovedFiles {
  private static final long NAME = (1L << 31) - 1;
  private static final long OWNER = NAME << 31;
  private static final long HAS_ANSWER = 1L << 62;

  /**
   * What two files must share beside their content, from the surest sign of a move to the least.
   */
  private static final long[] LIKENESSES = {
    HAS_ANSWER | OWNER | NAME, HAS_ANSWER | OWNER, HAS_ANSWER | NAME, HAS_ANSWER, 0
  };

  private final BitSet pairedButForAnswer = new BitSet();

  /** Each file's content, and then its traits. */
  private long[] files = new long[16];

  private int size;

  /** For each file, one more than the index of the other that it is paired with; else 0. */
  private int[] partners = {};

  /** What a file is known by: its hash, or its name if it was never read. */
  static long content(StoredRow row) {
    return Sha256.shortOf(Objects.requireNonNullElse(row.sha256(), PathParts.name(row.path())));
  }

  /** Returns its index. */
  int add(long content, StoredRow row) {
    if (2 * size == files.length) {
      files = Arrays.copyOf(files, 3 * size + size % 2);
    }
    long name = PathParts.name(row.path()).hashCode();
    long owner = Objects.hashCode(row.owner());
    files[2 * size] = content;
    files[2 * size + 1] =
        (name & NAME) | ((owner << 31) & OWNER) | (row.hasAnswerFile() ? HAS_ANSWER : 0);
    return size++;
  }

  /**
   * Pairs each of these with at most one of the others, of the same content. Files that are alike
   * keep their order.
   */
  void pairWith(MovedFiles others) {
    partners = new int[size];
    others.partners = new int[others.size];
    for (long likeness : LIKENESSES) {
      LongMultiset free = new LongMultiset();
      others.unpaired().forEach(i -> free.add(others.key(i, likeness)));
      int[] takers = new int[others.size];
      for (int i : unpaired().toArray()) {
        int rank = free.take(key(i, likeness));
        if (rank >= 0) {
          takers[rank] = i + 1;
          pairedButForAnswer.set(i, likeness == 0);
        }
      }
      free.putAllBack();
      for (int i : others.unpaired().toArray()) {
        others.partners[i] = takers[free.take(others.key(i, likeness))];
        if (others.isPaired(i)) {
          partners[others.partner(i)] = i + 1;
        }
      }
    }
  }

  boolean isPaired(int index) {
    return partners[index] != 0;
  }

  int partner(int index) {
    return partners[index] - 1;
  }

  /** Whether it had an answer file, and the file that it is paired with has none. */
  boolean lostItsAnswer(int index) {
    return pairedButForAnswer.get(index) && (files[2 * index + 1] & HAS_ANSWER) != 0;
  }

  private IntStream unpaired() {
    return IntStream.range(0, size).filter(i -> !isPaired(i));
  }

  /** The content is a hash already, so the traits need no more mixing than this. */
  private long key(int index, long likeness) {
    return files[2 * index] ^ (files[2 * index + 1] & likeness);
  }
}
