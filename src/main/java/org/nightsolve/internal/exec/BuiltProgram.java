package org.nightsolve.internal.exec;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;

/** A program that runs as processes of this machine. The row is null for a script or a command. */
record BuiltProgram(
    Engine engine,
    Site site,
    @Nullable Language row,
    List<String> command,
    Map<String, Content> data)
    implements Program {

  /** Java refuses a larger stack. */
  private static final int MAX_STACK_MIB = 1024;

  @Override
  public Execution run(Invocation invocation, boolean alone) throws IOException {
    return diagnosed(engine.runners.run(request(invocation), alone), invocation);
  }

  @Override
  public Dialogue converse(
      Invocation invocation, Program validator, Invocation validation, int accepting, boolean alone)
      throws IOException {
    Request other = ((BuiltProgram) validator).request(validation);
    Dialogue dialogue = engine.runners.converse(request(invocation), other, accepting, alone);
    return new Dialogue(diagnosed(dialogue.submission(), invocation), dialogue.validator());
  }

  private Request request(Invocation invocation) {
    RunLimits limits = invocation.limits();
    Integer memory = limits.memoryMib();
    if (memory != null || limits.cpu() != null || row != null) {
      engine.host.noticeIfUnsupervised();
    }
    List<String> words = new ArrayList<>(command);
    if (row != null) {
      int stack = memory == null ? MAX_STACK_MIB : Math.min(memory, MAX_STACK_MIB);
      words.removeIf(word -> memory == null && word.contains("{memory}"));
      words.replaceAll(
          word -> word.replace("{memory}", "" + memory).replace("{stack}", "" + stack));
      limits = memory == null ? limits : limits.withMemory(memory + row.runtimeMib());
    }
    words.addAll(invocation.arguments());
    if (limits.writing() == RunLimits.Writing.NO_FILES
        && engine.host.isIsolated()
        && invocation.files().isEmpty()) {
      words.addAll(
          0, List.of(Engine.SHELL, "-c", "cd " + Sandbox.PROGRAM + " && exec \"$@\"", "sh"));
      return new Request(site, words, invocation.withLimits(limits));
    }
    return new Request(site, words, invocation.withLimits(limits).withFilesWhereFree(data));
  }

  /**
   * Turns a crash into the memory limit if the language's runtime said that it ran out of memory.
   */
  private Execution diagnosed(Execution run, Invocation invocation) {
    boolean crashed =
        run.ending() == Execution.Ending.SIGNALLED
            || (run.ending() == Execution.Ending.EXITED && run.status() != 0);
    String sign = row == null || invocation.limits().memoryMib() == null ? "" : row.outOfMemory();
    boolean exhausted = crashed && !sign.isEmpty() && run.errors().contains(sign);
    return exhausted ? run.withEnding(Execution.Ending.MEMORY_LIMIT) : run;
  }

  @Override
  public void close() {
    engine.runners.discard(site.folder());
    Optional.ofNullable(site.folder()).ifPresent(engine.scratch::delete);
  }
}
