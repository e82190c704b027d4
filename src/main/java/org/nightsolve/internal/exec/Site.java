package org.nightsolve.internal.exec;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a program runs, and what it finds there.
 *
 * @param folder the program's own files; null for a command in the caller's folder and environment
 * @param building whether it runs in that folder, and may change it
 * @param pipes the folder of the named pipes to a partner, if it has one
 */
record Site(
    @Nullable Path folder, boolean building, List<Toolchain> toolchains, @Nullable Path pipes) {

  static final Site CALLER = new Site(null, false, List.of(), null);

  Site withPipes(Path shared) {
    return new Site(folder, building, toolchains, shared);
  }

  /** The same variables whoever calls, so that cron and a terminal give the same verdicts. */
  Map<String, String> environment(String scratch) {
    Map<String, String> variables = new HashMap<>();
    Set<String> path = new LinkedHashSet<>();
    for (Toolchain toolchain : toolchains) {
      variables.putAll(toolchain.language().environment());
      toolchain.programs().forEach(program -> path.add(String.valueOf(program.getParent())));
    }
    path.addAll(Toolchain.SYSTEM_PATH);
    variables.put("PATH", String.join(":", path));
    variables.put("HOME", scratch);
    variables.put("TMPDIR", scratch);
    variables.put("LC_ALL", Engine.IS_LINUX ? "C.UTF-8" : "en_US.UTF-8");
    return variables;
  }

  ProcessBuilder builder(List<String> command, String scratch) {
    if (folder == null) {
      return OwnCommand.asCaller(command);
    }
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().clear();
    builder.environment().putAll(environment(scratch));
    return builder;
  }
}
