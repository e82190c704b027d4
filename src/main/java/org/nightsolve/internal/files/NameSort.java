package org.nightsolve.internal.files;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.nightsolve.internal.base.PathOrder;

/**
 * Sorts a folder's names as {@link PathOrder} does, with few calls of it. The start of each name,
 * after what all have in common, is packed into bits that sort alike; only ties are compared.
 */
public final class NameSort {
  private static final int MIN_PACKED = 32;
  private static final int CHARACTER_BITS = 7;
  private static final int NOT_ASCII = 127;
  private static final int DIGIT_BITS = 4;
  private static final int MAX_DIGITS = 15;

  private long key;
  private int freeBits = Long.SIZE - 1;

  private NameSort() {}

  public static <T> void sort(List<T> items, Function<T, String> nameOf) {
    Comparator<T> exactly = Comparator.comparing(nameOf, PathOrder::compareNames);
    if (items.size() < MIN_PACKED) {
      items.sort(exactly);
      return;
    }
    List<T> unsorted = List.copyOf(items);
    int from = sharedLength(unsorted, nameOf);
    long indexMask = 2L * Integer.highestOneBit(items.size()) - 1;
    long[] keys = new long[items.size()];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = (keyOf(nameOf.apply(unsorted.get(i)), from) & ~indexMask) | i;
    }
    Arrays.sort(keys);
    int tied = 0;
    for (int i = 0; i < keys.length; i++) {
      items.set(i, unsorted.get((int) (keys[i] & indexMask)));
      if (i + 1 == keys.length || (keys[i] ^ keys[i + 1]) > indexMask) {
        if (tied < i) {
          items.subList(tied, i + 1).sort(exactly);
        }
        tied = i + 1;
      }
    }
  }

  /** It never ends within a number. */
  private static <T> int sharedLength(List<T> items, Function<T, String> nameOf) {
    String first = nameOf.apply(items.get(0));
    int length = first.length();
    for (T item : items) {
      while (length > 0 && !nameOf.apply(item).regionMatches(0, first, 0, length)) {
        length--;
      }
    }
    while (length > 0 && isDigit(first, length - 1)) {
      length--;
    }
    return length;
  }

  /** A number is its count of digits and then the digits. Past what cannot be told, all is zero. */
  private static long keyOf(String name, int from) {
    NameSort bits = new NameSort();
    int at = from;
    while (at < name.length() && bits.freeBits > 0) {
      if (!isDigit(name, at)) {
        int character = Math.min(name.charAt(at++), NOT_ASCII);
        bits.add(Character.toLowerCase(character), CHARACTER_BITS, character == NOT_ASCII);
        continue;
      }
      while (at < name.length() && name.charAt(at) == '0') {
        at++;
      }
      int end = at;
      while (isDigit(name, end)) {
        end++;
      }
      bits.add('0', CHARACTER_BITS, false);
      bits.add(Math.min(end - at, MAX_DIGITS), DIGIT_BITS, end - at >= MAX_DIGITS);
      for (; at < end; at++) {
        bits.add(name.charAt(at) - '0', DIGIT_BITS, false);
      }
    }
    return bits.key;
  }

  private void add(long value, int width, boolean isLast) {
    int kept = Math.min(width, freeBits);
    freeBits -= kept;
    key |= value >> (width - kept) << freeBits;
    freeBits = isLast ? 0 : freeBits;
  }

  private static boolean isDigit(String name, int index) {
    return index < name.length() && name.charAt(index) >= '0' && name.charAt(index) <= '9';
  }
}
