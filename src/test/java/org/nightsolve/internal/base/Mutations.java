package org.nightsolve.internal.base;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Seeded damage to a sound text. */
public final class Mutations {
  private static final List<String> PIECES =
      List.of(
          "",
          " ",
          "\n",
          "\t",
          "\r\n",
          "-",
          "0",
          "1",
          "99999999999999999999",
          "2147483647",
          "-1",
          "1e308",
          "1e-400",
          ".inf",
          ".nan",
          "*",
          "*a",
          "{",
          "}",
          "[",
          "]",
          "(",
          ")",
          ",",
          ":",
          ": ",
          "- ",
          "? ",
          "&a ",
          "*a ",
          "<<: ",
          "!!",
          "!!int ",
          "\"",
          "'",
          "#",
          "|",
          "null",
          "\0",
          "\u00e9",
          "\uFEFF",
          "{{a}}",
          "/",
          "..");

  private Mutations() {}

  /** The text after one to four cuts, insertions, replacements of a word, or repetitions. */
  public static String of(String sound, Random random) {
    StringBuilder text = new StringBuilder(sound);
    for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
      int from = random.nextInt(text.length() + 1);
      int to = Math.min(text.length(), from + random.nextInt(6));
      String piece = PIECES.get(random.nextInt(PIECES.size()));
      switch (random.nextInt(5)) {
        case 0 -> text.delete(from, to);
        case 1 -> text.insert(from, piece);
        case 2 ->
            text.insert(
                from,
                (random.nextBoolean() ? piece : text.substring(from, to))
                    .repeat(random.nextInt(300)));
        default -> {
          List<MatchResult> words = Pattern.compile("[\\w.]+").matcher(text).results().toList();
          if (!words.isEmpty()) {
            MatchResult word = words.get(random.nextInt(words.size()));
            MatchResult other = words.get(random.nextInt(words.size()));
            text.replace(word.start(), word.end(), random.nextBoolean() ? piece : other.group());
          }
        }
      }
    }
    return text.toString();
  }
}
