package org.nightsolve.internal.exec;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.exec.Execution.Ending;

/**
 * Runs programs where there is no supervisor. It measures wall time only, which then stands in for
 * CPU time, and it finds only the children whose parents still live.
 */
final class PlainRunner implements Runner {

  private static final Duration POLL = Duration.ofMillis(20);
  private static final int MAX_TEXT_BYTES = 65536;

  private final Path scratch;
  private volatile @Nullable Process running;

  PlainRunner(Path scratch) {
    this.scratch = scratch;
  }

  @Override
  public Execution run(Request request) throws IOException {
    Path own = Files.createTempDirectory(scratch, "run");
    try {
      return run(request, own, Files.createTempFile(scratch, "output", ""));
    } finally {
      Folders.delete(own);
    }
  }

  private Execution run(Request request, Path own, Path output) throws IOException {
    Invocation invocation = request.invocation();
    Site site = request.site();
    Path folder = site.building() && site.folder() != null ? site.folder() : own.resolve("work");
    Files.createDirectories(folder);
    Path named = invocation.outputFile() == null ? null : folder.resolve(invocation.outputFile());
    Path input = own.resolve("input");
    Path errors = own.resolve("errors");
    copy(invocation.input(), input);
    Map<String, Content> given = new HashMap<>(invocation.files());
    invocation.inputNames().forEach(name -> given.putIfAbsent(name, invocation.input()));
    for (Map.Entry<String, Content> file : given.entrySet()) {
      if (file.getKey().endsWith("/")) {
        Files.createDirectories(folder.resolve(file.getKey()));
      } else {
        copy(file.getValue(), folder.resolve(file.getKey()));
      }
    }
    // The shell looks the command up on the site's PATH, where Java would use its own.
    List<String> command = new ArrayList<>(List.of(Engine.SHELL, "-c", "exec \"$@\"", "sh"));
    command.addAll(request.commandIn(folder.toString()));
    ProcessBuilder builder =
        site.builder(command, own.toString())
            .directory(site.folder() == null ? null : folder.toFile())
            .redirectInput(input.toFile())
            .redirectOutput(named == null ? Redirect.to(output.toFile()) : Redirect.DISCARD)
            .redirectError(errors.toFile());
    long started = System.nanoTime();
    Process process = builder.start();
    running = process;
    boolean exited = await(process, invocation.limits(), started, output);
    long ended = System.nanoTime();
    close();
    if (named != null && Files.isRegularFile(named, LinkOption.NOFOLLOW_LINKS)) {
      Files.copy(named, output, StandardCopyOption.REPLACE_EXISTING);
    }
    boolean flooded = Files.size(output) > invocation.limits().outputBytes();
    Ending ending = flooded ? Ending.OUTPUT_LIMIT : exited ? Ending.EXITED : Ending.WALL_LIMIT;
    Map<String, String> files = new HashMap<>();
    for (String name : invocation.wanted()) {
      if (Files.isRegularFile(folder.resolve(name))) {
        files.put(name, Sources.start(Content.of(folder.resolve(name)), MAX_TEXT_BYTES));
      }
    }
    int status = exited ? process.exitValue() : 0;
    String said = Execution.tail(Content.of(errors), MAX_TEXT_BYTES);
    return new Execution(
        ending, status, null, ended - started, ended, null, Content.of(output), said, files);
  }

  /** False if the program has passed its limit on time or output, and still runs. */
  private static boolean await(Process process, RunLimits limits, long started, Path output)
      throws IOException {
    long nanos = ObjectUtils.min(limits.wall(), limits.cpu()).toNanos();
    while (!OwnCommand.waitFor(process, POLL)) {
      if (Files.size(output) > limits.outputBytes() || System.nanoTime() - started > nanos) {
        return false;
      }
    }
    return true;
  }

  private static void copy(Content content, Path file) throws IOException {
    FileUtils.copyInputStreamToFile(content.open(), file.toFile());
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }

  @Override
  public void close() {
    Process process = running;
    if (process != null && process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      process.destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
  }
}
