package org.nightsolve.internal.job.verify;

import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.format.icpc.PackageCase;
import org.nightsolve.internal.format.icpc.PackageSettings;
import org.nightsolve.internal.format.icpc.ProblemPackage;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Checker;
import org.nightsolve.internal.verdict.Decision;

/** What the parts of one package's verification share. */
record PackageContext(
    ProblemPackage problem,
    PackagePrograms programs,
    VerifyOptions options,
    JudgementCache cache,
    Hashes hashes) {
  PackageSettings settings() {
    return problem.settings();
  }

  /** How a submission is started on a test. */
  Invocation invocation(PackageCase test, Duration cpu) {
    PackageSettings.Resources resources = settings().resources();
    RunLimits limits =
        RunLimits.of(cpu, Objects.requireNonNullElse(options.memoryMib(), resources.memoryMib()))
            .withOutput(resources.outputMib() * RunLimits.MIB);
    return Invocation.of(test.input(), limits)
        .withArguments(test.arguments().submission())
        .withFiles(test.files());
  }

  /** The output validator's decision on something that no submission printed. */
  Judgement check(PackageCase test, Content output, Content answer) {
    Checker checker = programs.checker(test);
    return cache.get(
        Fingerprint.of(
            checker.fingerprint(), hashes.of(test.input()), hashes.of(output), hashes.of(answer)),
        () -> {
          try {
            Decision decision = checker.check(test.input(), output, answer);
            return Judgement.of(decision.verdict(), decision.message());
          } catch (IOException e) {
            return Judgement.of(
                Verdict.JE, "the output validator could not be run: " + Printable.reason(e));
          }
        });
  }
}
