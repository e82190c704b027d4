package org.nightsolve.internal.verdict;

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
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.exec.Sources;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.problem.Validator;
import org.nightsolve.internal.row.Verdict;

/** Asks one validator about one test. */
record Validation(Validator validator, LazyProgram program, TestCase test) {

  private static final Duration SCRIPT_TIME = Duration.ofMinutes(5);

  static CtdScript script(Source source) throws IOException, ScriptException {
    return CtdScript.parse(
        source.path(), source.code().files().values().iterator().next().readAll());
  }

  String key() throws IOException {
    return Fingerprint.of(
        program.fingerprint(),
        validator.source().path(),
        validator.arguments(),
        validator.acceptsZero(),
        test.settings().get(Settings.HELPER_LIMITS),
        test.inputKey(),
        test.isQuotable());
  }

  Decision decide(Languages languages) throws IOException {
    Decision decision =
        Validator.isScript(validator.source().path()) ? byScript() : byProgram(languages);
    if (decision.verdict() == Verdict.WA && test.hasCrlf()) {
      decision = Decision.of(Verdict.WA, decision.message() + "; the test has CRLF line ends");
    }
    return decision.verdict() == Verdict.AC || test.isQuotable()
        ? decision
        : Decision.of(
            decision.verdict(),
            validator.source().name() + " does not accept it; " + Evaluator.UNQUOTED);
  }

  private Decision byScript() throws IOException {
    try (InputStream in = test.input().open()) {
      return script(validator.source())
          .validate(in, Deadline.after(SCRIPT_TIME))
          .map(rejection -> Decision.of(Verdict.WA, rejection.message()))
          .orElse(Decision.ACCEPTED);
    } catch (ScriptException e) {
      return Decision.of(Verdict.JE, "the script is at fault: " + e.getMessage());
    } catch (Deadline.Expired e) {
      return Decision.of(
          Verdict.JE,
          validator.source().name() + " did not finish within " + Words.seconds(SCRIPT_TIME));
    }
  }

  private Decision byProgram(Languages languages) throws IOException {
    Map<String, Content> files = new TreeMap<>(validator.source().code().files());
    // A run script may name any of its files. A built program needs only its data.
    if (!files.containsKey("run")) {
      files.keySet().removeIf(name -> languages.isSource(name) || Sources.isHeader(name));
    }
    files.putAll(test.settings().get(Settings.FILES));
    RunLimits limits = test.settings().get(Settings.HELPER_LIMITS);
    try (Execution run =
        program
            .built()
            .run(
                Invocation.of(
                        test.input(),
                        limits
                            .withOutput(test.input().size() + limits.outputBytes())
                            .with(RunLimits.Writing.FREE))
                    .withArguments(validator.arguments())
                    .withFiles(files))) {
      if (run.exitedWith(ProgramChecker.ICPC_ACCEPTED)
          || (validator.acceptsZero() && run.exitedWith(0))) {
        return Decision.ACCEPTED;
      }
      boolean ended =
          run.ending() == Execution.Ending.EXITED || run.ending() == Execution.Ending.SIGNALLED;
      return Decision.of(
          ended ? Verdict.WA : Verdict.JE,
          validator.source().name()
              + " "
              + run.describe()
              + (run.exitedWith(0) ? " (only 42 means valid)" : "")
              + run.lastWordsClause());
    }
  }
}
