package org.nightsolve.internal.verdict;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.exec.Build;
import org.nightsolve.internal.exec.Execution;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.exec.Machine;
import org.nightsolve.internal.exec.Program;
import org.nightsolve.internal.exec.Sources;
import org.nightsolve.internal.exec.Unbuilt;
import org.nightsolve.internal.problem.Source;

/** A machine without processes or a clock: each program does what the test tells it to. */
public final class FakeMachine implements Machine {
  private final Languages languages = Languages.installed();
  private final Behaviour behaviour;

  /** "build", "run" or "alone", for each thing that was done. */
  public final List<String> log = new CopyOnWriteArrayList<>();

  /** What the next builds give in place of a program. */
  public Unbuilt failure;

  public String toolchain = "1";

  /** What a program does when it is run. */
  public interface Behaviour {
    Execution on(Invocation invocation, boolean alone) throws IOException;
  }

  public FakeMachine(Behaviour behaviour) {
    this.behaviour = behaviour;
  }

  public static Source source(String name) {
    return new Source(name, Sources.of(Map.of(name, Content.of(name))));
  }

  /** Computes for so long, or until its limit, and then prints this. */
  public static Execution taking(long millis, Invocation invocation, String output) {
    long nanos = Math.min(millis * 1_000_000, invocation.limits().cpu().toNanos() + 1);
    return ending(
        nanos > invocation.limits().cpu().toNanos()
            ? Execution.Ending.CPU_LIMIT
            : Execution.Ending.EXITED,
        0,
        nanos,
        nanos,
        output);
  }

  public static Execution ending(
      Execution.Ending ending, int status, long cpuNanos, long wallNanos, String output) {
    return new Execution(
        ending, status, cpuNanos, wallNanos, 0, 1000L, Content.of(output), "", Map.of());
  }

  @Override
  public Languages languages() {
    return languages;
  }

  @Override
  public String fingerprint(Sources sources) throws IOException {
    return Fingerprint.ofFiles(sources.files()) + toolchain;
  }

  @Override
  public Build build(Sources sources) {
    log.add("build");
    return failure != null ? failure : shell("");
  }

  @Override
  public Program shell(String command) {
    return new Program() {

      @Override
      public Execution run(Invocation invocation, boolean alone) throws IOException {
        log.add(alone ? "alone" : "run");
        return behaviour.on(invocation, alone);
      }

      @Override
      public Dialogue converse(
          Invocation invocation,
          Program validator,
          Invocation validation,
          int accepting,
          boolean alone) {
        throw new UnsupportedOperationException("dialogues are tested with real programs");
      }

      @Override
      public void close() {}
    };
  }
}
