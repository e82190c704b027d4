package org.nightsolve.internal.base;

/**
 * The one order of reported paths: folder by folder, numbers by value, letters without regard to
 * case. Stored runs are in this order and are compared by merging, so it must never change.
 */
public final class PathOrder {
  private PathOrder() {}

  public static int compare(String a, String b) {
    int fromA = 0;
    int fromB = 0;
    while (fromA <= a.length() && fromB <= b.length()) {
      int toA = nameEnd(a, fromA);
      int toB = nameEnd(b, fromB);
      if (toA - fromA != toB - fromB || !a.regionMatches(fromA, b, fromB, toA - fromA)) {
        return compareNames(a.substring(fromA, toA), b.substring(fromB, toB));
      }
      fromA = toA + 1;
      fromB = toB + 1;
    }
    return Integer.compare(a.length(), b.length());
  }

  /** Names that differ only in case or in leading zeros fall back to the order of characters. */
  public static int compareNames(String a, String b) {
    int i = 0;
    int j = 0;
    while (i < a.length() && j < b.length()) {
      int order;
      if (isDigit(a, i) && isDigit(b, j)) {
        int endA = digitsEnd(a, i);
        int endB = digitsEnd(b, j);
        order = compareNumbers(a, i, endA, b, j, endB);
        i = endA;
        j = endB;
      } else {
        order = Character.compare(lower(a.charAt(i++)), lower(b.charAt(j++)));
      }
      if (order != 0) {
        return order;
      }
    }
    int order = Integer.compare(a.length() - i, b.length() - j);
    return order != 0 ? order : a.compareTo(b);
  }

  private static int compareNumbers(String a, int fromA, int toA, String b, int fromB, int toB) {
    for (int place = Math.max(toA - fromA, toB - fromB); place > 0; place--) {
      char digitA = toA - place < fromA ? '0' : a.charAt(toA - place);
      char digitB = toB - place < fromB ? '0' : b.charAt(toB - place);
      if (digitA != digitB) {
        return digitA - digitB;
      }
    }
    return 0;
  }

  private static int nameEnd(String path, int from) {
    int slash = path.indexOf('/', from);
    return slash < 0 ? path.length() : slash;
  }

  private static int digitsEnd(String name, int from) {
    int end = from;
    while (end < name.length() && isDigit(name, end)) {
      end++;
    }
    return end;
  }

  private static boolean isDigit(String name, int index) {
    return name.charAt(index) >= '0' && name.charAt(index) <= '9';
  }

  /** ASCII only: Unicode's case tables differ between Java versions, and this order must not. */
  private static char lower(char character) {
    return character >= 'A' && character <= 'Z' ? (char) (character - 'A' + 'a') : character;
  }
}
