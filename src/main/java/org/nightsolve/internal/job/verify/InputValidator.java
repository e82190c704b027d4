package org.nightsolve.internal.job.verify;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.ctd.CtdScript;
import org.nightsolve.internal.ctd.ScriptException;
import org.nightsolve.internal.exec.Execution;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.exec.Program;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.format.icpc.PackageCase;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/**
 * Says whether a test's input is well formed: {@code AC}, {@code WA}, or {@code JE} if it cannot.
 */
interface InputValidator {
  /** Changes with whatever could change the decision on this test, its input aside. */
  String fingerprint(PackageCase test);

  Judgement validate(PackageCase test) throws IOException;

  /** A program, which must exit with 42. */
  record ByProgram(String name, Program program, Map<String, Content> ownData)
      implements InputValidator {
    private static final int VALID = 42;

    @Override
    public String fingerprint(PackageCase test) {
      return Fingerprint.of(name, program.fingerprint(), test.arguments().inputValidator(name));
    }

    @Override
    public Judgement validate(PackageCase test) throws IOException {
      Map<String, Content> files = new TreeMap<>(ownData);
      files.putAll(test.files());
      Invocation invocation =
          Invocation.of(
                  test.input(),
                  RunLimits.HELPER.withOutput(test.input().size() + RunLimits.DEFAULT_OUTPUT_BYTES))
              .withArguments(test.arguments().inputValidator(name))
              .withFiles(files);
      try (Execution run = program.run(invocation)) {
        if (run.exitedWith(VALID)) {
          return Judgement.of(Verdict.AC, "");
        }
        boolean ended =
            run.ending() == Execution.Ending.EXITED || run.ending() == Execution.Ending.SIGNALLED;
        String hint = run.exitedWith(0) ? " (only 42 means valid)" : "";
        return Judgement.of(
            ended ? Verdict.WA : Verdict.JE,
            name + " " + run.describe() + hint + run.lastWordsClause());
      }
    }
  }

  /** A checktestdata script. */
  record ByScript(String name, CtdScript script, String hash) implements InputValidator {
    private static final Duration TIME = Duration.ofMinutes(5);

    @Override
    public String fingerprint(PackageCase test) {
      return Fingerprint.of(name, hash);
    }

    @Override
    public Judgement validate(PackageCase test) throws IOException {
      try (InputStream in = test.input().open()) {
        return script
            .validate(in, Deadline.after(TIME))
            .map(rejection -> Judgement.of(Verdict.WA, rejection.message()))
            .orElse(Judgement.of(Verdict.AC, ""));
      } catch (ScriptException e) {
        return Judgement.of(Verdict.JE, "the script is at fault: " + e.getMessage());
      } catch (Deadline.Expired e) {
        return Judgement.of(Verdict.JE, name + " did not finish within " + Words.seconds(TIME));
      }
    }
  }
}
