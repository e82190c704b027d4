package org.nightsolve.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Sha256;

/**
 * One word that two runs share exactly if they are of one job: a name, or a command with its
 * inputs. The journal stores it, so it must not change.
 */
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
    // The empty lists stand where the filters were hashed, so that stored keys still match.
    return hash(
        command, inputs, options.get("program"), options.get("source"), List.of(), List.of());
  }

  private static String hash(@Nullable Object... parts) {
    StringJoiner text = new StringJoiner("\0");
    for (Object part : parts) {
      text.add(String.valueOf(part));
    }
    return Sha256.of(text.toString().getBytes(UTF_8)).substring(0, 16);
  }
}
