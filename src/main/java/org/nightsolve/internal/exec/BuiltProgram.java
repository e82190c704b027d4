package org.nightsolve.internal.exec;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A program that runs as processes of this machine. */
record BuiltProgram(
    Engine engine, Site site, @Nullable Language row, String fingerprint, List<String> command)
    implements Program {

  /** Java refuses a larger stack. */
  private static final int MAX_RUNTIME_STACK_MIB = 1024;

  @Override
  public Execution run(Invocation invocation, boolean alone) throws IOException {
    return diagnosed(engine.runners().run(site, request(invocation), alone), invocation);
  }

  @Override
  public Dialogue converse(
      Invocation invocation, Program validator, Invocation validation, int accepting, boolean alone)
      throws IOException {
    BuiltProgram partner = (BuiltProgram) validator;
    Runners.Turn own = new Runners.Turn(site, request(invocation));
    Runners.Turn other = new Runners.Turn(partner.site, partner.request(validation));
    Dialogue dialogue = engine.runners().converse(own, other, accepting, alone);
    return new Dialogue(diagnosed(dialogue.submission(), invocation), dialogue.validator());
  }

  private Request request(Invocation invocation) {
    RunLimits limits = invocation.limits();
    Integer memory = limits.memoryMib();
    if (memory != null || limits.cpu() != null || row != null) {
      engine.host().noticeIfUnsupervised();
    }
    List<String> words = new ArrayList<>();
    int stack = memory == null ? MAX_RUNTIME_STACK_MIB : Math.min(memory, MAX_RUNTIME_STACK_MIB);
    for (String word : command) {
      if (row == null) {
        words.add(word);
      } else if (memory != null || !word.contains("{memory}")) {
        words.add(
            word.replace("{memory}", String.valueOf(memory))
                .replace("{stack}", String.valueOf(stack)));
      }
    }
    words.addAll(invocation.arguments());
    if (row != null && memory != null) {
      limits = limits.withMemory(memory + row.runtimeMib());
    }
    return new Request(
        words, invocation.withLimits(limits), site.folder() == null ? 0 : limits.fileBytes());
  }

  /** A runtime that is refused memory ends like any crash, but says so. */
  private Execution diagnosed(Execution run, Invocation invocation) {
    boolean crashed =
        run.ending() == Execution.Ending.SIGNALLED
            || (run.ending() == Execution.Ending.EXITED && run.status() != 0);
    return crashed
            && invocation.limits().memoryMib() != null
            && row != null
            && !row.outOfMemory().isEmpty()
            && run.errors().contains(row.outOfMemory())
        ? run.withEnding(Execution.Ending.MEMORY_LIMIT)
        : run;
  }

  @Override
  public void close() {
    engine.runners().discard(site);
  }
}
