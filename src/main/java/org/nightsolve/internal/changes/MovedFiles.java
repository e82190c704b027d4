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

  private final BitSet paired = new BitSet();
  private final BitSet pairedButForAnswer = new BitSet();

  /** Each file's content, and then its traits. */
  private long[] files = new long[16];

  private int size;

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

  /** Pairs each of these with at most one of the others, of the same content. */
  void pairWith(MovedFiles others) {
    for (long likeness : LIKENESSES) {
      LongMultiset free = new LongMultiset();
      others.unpaired().forEach(i -> free.add(others.key(i, likeness)));
      unpaired()
          .filter(i -> free.remove(key(i, likeness)))
          .forEach(
              i -> {
                paired.set(i);
                pairedButForAnswer.set(i, likeness == 0);
              });
      others
          .unpaired()
          .filter(i -> !free.remove(others.key(i, likeness)))
          .forEach(others.paired::set);
    }
  }

  boolean isPaired(int index) {
    return paired.get(index);
  }

  /** Whether it had an answer file, and the file that it is paired with has none. */
  boolean lostItsAnswer(int index) {
    return pairedButForAnswer.get(index) && (files[2 * index + 1] & HAS_ANSWER) != 0;
  }

  private IntStream unpaired() {
    return IntStream.range(0, size).filter(i -> !paired.get(i));
  }

  /** The content is a hash already, so the traits need no more mixing than this. */
  private long key(int index, long likeness) {
    return files[2 * index] ^ (files[2 * index + 1] & likeness);
  }
}
