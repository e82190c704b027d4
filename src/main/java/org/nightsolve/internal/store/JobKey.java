package org.nightsolve.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Sha256;

/** One word that is the same for two runs exactly if they are to be compared. It is stored. */
final class JobKey {
  private static final String NAMED = "job-";

  private JobKey() {}

  static boolean isNamed(@Nullable String key) {
    return key != null && key.startsWith(NAMED);
  }

  static String of(RunInfo run) {
    return run.name() == null ? unnamed(run) : named(run.job().command(), run.name());
  }

  /** The key that the run would have without its {@code --job}. */
  static String unnamed(RunInfo run) {
    return unnamed(run.job().command(), run.job().inputs(), run.options());
  }

  static String named(Object command, String name) {
    return NAMED + hash(command, name);
  }

  static String unnamed(Object command, @Nullable Object inputs, Map<?, ?> options) {
    return hash(
        command,
        inputs,
        options.get("program"),
        options.get("source"),
        sorted(options.get("include")),
        sorted(options.get("exclude")));
  }

  private static List<String> sorted(@Nullable Object globs) {
    return globs instanceof List<?> list
        ? list.stream().map(String::valueOf).distinct().sorted().toList()
        : List.of();
  }

  private static String hash(@Nullable Object... parts) {
    StringJoiner text = new StringJoiner("\0");
    for (Object part : parts) {
      text.add(String.valueOf(part));
    }
    return Sha256.of(text.toString().getBytes(UTF_8)).substring(0, 16);
  }
}
