package org.nightsolve.internal.store;

import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Names of run folders: the start in UTC, with a suffix after the first run of a second. */
public final class RunIds {
  private static final Pattern FORM = Pattern.compile("\\d{8}T\\d{6}Z(-\\d{3,9})?");

  private RunIds() {}

  public static boolean isId(String name) {
    return FORM.matcher(name).matches();
  }

  /** An id that sorts after all those taken in the same second, even if some have been pruned. */
  static String next(Instant start, List<String> taken) {
    String stamp = stamp(start);
    int last = 0;
    for (String id : taken) {
      if (id.startsWith(stamp)) {
        last =
            Math.max(
                last, id.equals(stamp) ? 1 : Integer.parseInt(id.substring(stamp.length() + 1)));
      }
    }
    String number = Integer.toString(last + 1);
    return last == 0 ? stamp : stamp + "-" + "0".repeat(Math.max(0, 3 - number.length())) + number;
  }

  /** The id of a run that starts then. Ids sort by time. */
  public static String stamp(Instant start) {
    return start.truncatedTo(ChronoUnit.SECONDS).toString().replace("-", "").replace(":", "");
  }

  /** When the run of an id started, to the second; null if the text is no id. */
  public static @Nullable Instant start(String id) {
    try {
      return Instant.parse(id.replaceFirst("^(.{4})(..)(..T..)(..)(..Z).*", "$1-$2-$3:$4:$5"));
    } catch (DateTimeParseException e) {
      return null;
    }
  }
}
