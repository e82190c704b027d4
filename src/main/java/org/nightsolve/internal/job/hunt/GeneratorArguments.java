package org.nightsolve.internal.job.hunt;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.builtin.SeededRandom;

/**
 * A generator's arguments, in which {@code {seed}} and ranges such as {@code {1..50}} are filled
 * in.
 */
public record GeneratorArguments(String text) {
  public static final String LONE_SEED = "{seed}";
  private static final Pattern GAP =
      Pattern.compile("\\{(?:seed|(-?\\d{1,18})\\.\\.(-?\\d{1,18}))}");

  /** Refuses braces that are no gap, and a text that would give the same arguments every time. */
  public GeneratorArguments {
    List<MatchResult> gaps = GAP.matcher(text).results().toList();
    if (gaps.isEmpty()
        || StringUtils.containsAny(GAP.matcher(text).replaceAll(""), "{}")
        || gaps.stream()
            .anyMatch(
                gap ->
                    gap.group(1) != null
                        && Long.parseLong(gap.group(1)) > Long.parseLong(gap.group(2)))) {
      throw new CommandException(
          ExitCode.USAGE,
          "expected --generator-args with {seed} or ranges such as {1..50}, found "
              + Printable.quote(text));
    }
  }

  List<String> of(long seed) {
    SeededRandom random = new SeededRandom(seed, 0);
    return List.of(
        StringUtils.split(
            GAP.matcher(text)
                .replaceAll(
                    gap ->
                        Long.toString(
                            gap.group(1) == null
                                ? seed
                                : Long.parseLong(gap.group(1))
                                    + random.below(
                                        Long.parseLong(gap.group(2))
                                            - Long.parseLong(gap.group(1))
                                            + 1)))));
  }
}
