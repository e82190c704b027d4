package org.nightsolve.internal.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** How file names are matched: by words, which are runs of letters, in any case or normal form. */
public final class Names {
  private Names() {}

  /** The name in composed form, as Linux and Windows write it and macOS does not. */
  public static String composed(String name) {
    return isAscii(name) ? name : Normalizer.normalize(name, Normalizer.Form.NFKC);
  }

  /** The form in which two names that match are equal. */
  public static String folded(String name) {
    return composed(name).toLowerCase(Locale.ROOT);
  }

  /** The name cut into pieces that are in turn not letters and letters: words have odd indexes. */
  public static List<String> split(String name) {
    List<String> pieces = new ArrayList<>();
    int start = 0;
    for (int i = 0; i < name.length(); i++) {
      if (Character.isLetter(name.charAt(i)) != (pieces.size() % 2 == 1)) {
        pieces.add(name.substring(start, i));
        start = i;
      }
    }
    pieces.add(name.substring(start));
    return pieces;
  }

  public static boolean isAscii(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) >= 0x80) {
        return false;
      }
    }
    return true;
  }
}
