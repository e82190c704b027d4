package org.nightsolve.internal.exec;

import java.nio.file.Path;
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
 * @param shared a further folder that it may read: the pipes to a partner, or prepared files
 */
record Site(
    @Nullable Path folder, boolean building, List<Toolchain> toolchains, @Nullable Path shared) {

  static final Site CALLER = new Site(null, false, List.of(), null);

  List<Path> programs() {
    return toolchains.stream().flatMap(each -> each.programs().stream()).toList();
  }

  Site built() {
    return new Site(folder, false, toolchains, null);
  }

  Site withShared(Path other) {
    return new Site(folder, building, toolchains, other);
  }

  ProcessBuilder builder(List<String> command, String scratch) {
    if (folder == null) {
      return OwnCommand.asCaller(command);
    }
    ProcessBuilder builder = withPlainEnvironment(command, programs(), scratch);
    for (Toolchain toolchain : toolchains) {
      toolchain.language().environment().forEach(builder.environment()::putIfAbsent);
    }
    return builder;
  }

  /** The same variables whoever calls, so that cron and a terminal give the same verdicts. */
  static ProcessBuilder withPlainEnvironment(List<String> command, List<Path> tools, String home) {
    Set<String> path = new LinkedHashSet<>();
    tools.forEach(program -> path.add(String.valueOf(program.getParent())));
    path.add(Toolchain.SYSTEM_PATH);
    ProcessBuilder builder = new ProcessBuilder(command);
    Map<String, String> variables = builder.environment();
    variables.clear();
    variables.putAll(Map.of("HOME", home, "TMPDIR", home, "LOGNAME", Sandbox.USER));
    variables.put("PATH", String.join(":", path));
    variables.put("LC_ALL", Engine.IS_LINUX ? "C.UTF-8" : "en_US.UTF-8");
    return builder;
  }
}
