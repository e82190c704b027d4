package org.nightsolve.internal.base;

import java.text.Normalizer;
import java.util.Locale;

/** How file names are matched: in any case or normal form. */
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

  public static boolean isAscii(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) >= 0x80) {
        return false;
      }
    }
    return true;
  }
}
