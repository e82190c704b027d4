package org.nightsolve.internal.base;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;

/** Counts, times and lists as they are said in messages and reports. */
public final class Words {
  private Words() {}

  /** A count with its noun: "1 tower", "1,200 towers". */
  public static String count(long count, String noun) {
    return grouped(count) + " " + plural(count, noun);
  }

  /** The noun in the form that goes with the count. */
  public static String plural(long count, String noun) {
    return count == 1 ? noun : noun + "s";
  }

  /** A count with commas, without the locale data that a formatter would take long to load. */
  public static String grouped(long count) {
    StringBuilder digits = new StringBuilder().append(count);
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** An exact time, such as a limit: "60 s" or "0.25 s". */
  public static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toNanos(), 9).stripTrailingZeros().toPlainString() + " s";
  }

  /** A rounded time: "850 ms", "12.3 s" or "4 min 5 s". */
  public static String duration(Duration duration) {
    long millis = duration.toMillis();
    if (millis < 1000) {
      return millis + " ms";
    } else if (millis < 60_000) {
      return millis / 1000 + "." + millis / 100 % 10 + " s";
    }
    return duration.toMinutes() + " min " + duration.toSecondsPart() + " s";
  }

  /** The first few names, between commas, and how many more there are. */
  public static String some(List<String> names) {
    int shown = Math.min(5, names.size());
    return String.join(", ", names.subList(0, shown))
        + (names.size() > shown ? " and " + (names.size() - shown) + " more" : "");
  }

  /** A path, with the case unless that is the file's first. */
  public static String withCase(String path, int caseNumber) {
    return caseNumber <= 1 ? path : path + ": case " + caseNumber;
  }
}
