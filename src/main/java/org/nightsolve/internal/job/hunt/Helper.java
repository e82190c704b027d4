package org.nightsolve.internal.job.hunt;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.exec.Execution;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.exec.Program;
import org.nightsolve.internal.exec.RunLimits;

/**
 * A generator or a reference solution.
 *
 * @param name such as "the generator gen.py"
 */
public record Helper(String name, Program program) {

  /** What it prints is held in memory. */
  private static final RunLimits LIMITS = RunLimits.HELPER.withOutput(64 * RunLimits.MIB);

  byte[] generate(long seed) {
    return output(
        Invocation.of(Invocation.EMPTY, LIMITS).withArguments(List.of(String.valueOf(seed))),
        "for the seed " + seed);
  }

  byte[] solve(byte[] input, String origin) {
    return output(
        Invocation.of(Content.of(input), LIMITS).withInputNames(Invocation.USUAL_INPUT_NAMES),
        "on " + origin);
  }

  private byte[] output(Invocation invocation, String occasion) {
    try (Execution run = program.run(invocation);
        InputStream in = run.output().open()) {
      if (!run.exitedWith(0)) {
        throw new HelperException(name + " failed " + occasion + ": it " + run.explain(), "");
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new HelperException(name + " could not be run: " + Printable.reason(e), "");
    }
  }
}
