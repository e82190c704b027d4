package org.nightsolve.internal.job.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.batch.Parallel;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.format.icpc.Finding;
import org.nightsolve.internal.format.icpc.PackageCase;
import org.nightsolve.internal.format.icpc.PackageCase.Purpose;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Verdict;

/** Checks a package's tests with its validators, and the validators with the tests. */
record TestChecks(PackageContext context) {
  private static final int JUNK_TESTS = 3;
  private static final List<Map.Entry<String, String>> JUNK =
      List.of(
          Map.entry("an empty output", ""),
          Map.entry("random characters", "~q]Z? ;w{#^ |&x\n`j@ \\*<\n"),
          Map.entry("control characters", "\0\1\177\u00ff\33\n"),
          Map.entry("a huge negative number", "-92233720368547758080\n"));

  /** A test's row; empty if it cannot be called right, as a validator is missing. */
  Optional<Outcome> check(PackageCase test) {
    boolean validated =
        context.programs().inputValidators().size() == context.problem().inputValidators().size();
    Judgement input = validate(test);
    if (input.verdict() == Verdict.JE) {
      return failure(Status.ERROR, ErrorCode.CRASH, input.message());
    } else if (test.purpose() == Purpose.INVALID_INPUT) {
      return input.verdict() == Verdict.WA
          ? pass(true)
          : invalid(ErrorCode.BAD_PACKAGE, "it must be rejected, but no input validator rejects it")
              .filter(unused -> validated);
    } else if (input.verdict() == Verdict.WA) {
      return invalid(ErrorCode.REJECTED_INPUT, input.message());
    }
    Content answer = test.answer();
    if (answer == null) {
      return invalid(ErrorCode.MISSING_ANSWER, "it has no .ans file");
    } else if (!context.programs().canJudge()) {
      return Optional.empty();
    }
    return context.settings().interactive()
        ? pass(validated)
        : checkAnswer(test, answer).or(() -> pass(validated));
  }

  /** The first decision of an input validator that is not {@code AC}. */
  private Judgement validate(PackageCase test) {
    for (InputValidator validator : context.programs().inputValidators()) {
      Judgement decision =
          context
              .cache()
              .get(
                  Fingerprint.of(validator.fingerprint(test), context.hashes().ofInput(test)),
                  () -> {
                    try {
                      return validator.validate(test);
                    } catch (IOException e) {
                      return Judgement.of(
                          Verdict.JE,
                          "an input validator could not be run: " + Printable.reason(e));
                    }
                  });
      if (decision.verdict() != Verdict.AC) {
        return decision;
      }
    }
    return Judgement.of(Verdict.AC, "");
  }

  private Optional<Outcome> checkAnswer(PackageCase test, Content answer) {
    Content output = test.output();
    if (!test.purpose().isJudged()) {
      return output == null
          ? invalid(ErrorCode.MISSING_ANSWER, "it has no .out file")
          : expect(
              test.purpose() == Purpose.VALID_OUTPUT ? Verdict.AC : Verdict.WA,
              ".out",
              context.check(test, output, answer));
    } else if (context.problem().outputValidators().isEmpty()
        && answer.size() > context.settings().resources().outputMib() * RunLimits.MIB) {
      return invalid(
          ErrorCode.BAD_ANSWER,
          "the .ans file is larger than a submission may print; raise limits.output");
    } else if (output != null && test.purpose() == Purpose.SAMPLE) {
      return expect(Verdict.AC, ".out", context.check(test, output, answer));
    }
    // The default validator accepts any answer as its own output.
    return context.problem().outputValidators().isEmpty()
        ? Optional.empty()
        : expect(Verdict.AC, ".ans", context.check(test, answer, answer));
  }

  private static Optional<Outcome> expect(Verdict wanted, String file, Judgement decision) {
    if (decision.verdict() == wanted) {
      return Optional.empty();
    }
    return invalid(
        ErrorCode.BAD_ANSWER,
        switch (decision.verdict()) {
          case AC -> "the output validator accepts the " + file + " file, which it must reject";
          case WA -> "the output validator rejects the " + file + " file: " + decision.message();
          default -> "the output validator fails on the " + file + " file: " + decision.message();
        });
  }

  /** Links are copies on purpose, and do not count. */
  List<Finding> duplicates() {
    Map<String, PackageCase> first = new HashMap<>();
    List<Finding> findings = new ArrayList<>();
    for (PackageCase test : context.problem().data().cases()) {
      PackageCase earlier =
          test.linked() ? null : first.putIfAbsent(context.hashes().ofInput(test), test);
      if (earlier != null) {
        findings.add(
            Finding.Kind.DUPLICATE_TESTS.of(test.path() + " is the same as " + earlier.path()));
      }
    }
    return findings;
  }

  /** Gives the package's own output validator junk, on the first few tests. */
  List<Finding> fragility() {
    if (!context.programs().canJudge()
        || context.problem().outputValidators().isEmpty()
        || context.settings().interactive()) {
      return List.of();
    }
    List<PackageCase> tests = context.problem().data().cases().stream().limit(JUNK_TESTS).toList();
    return Parallel.map(
            JUNK,
            junk -> tryJunk(tests, junk.getKey(), Content.of(junk.getValue().getBytes(UTF_8))))
        .stream()
        .flatMap(Optional::stream)
        .toList();
  }

  private Optional<Finding> tryJunk(List<PackageCase> tests, String name, Content junk) {
    boolean alwaysAccepted = !tests.isEmpty();
    for (PackageCase test : tests) {
      Judgement decision = context.check(test, junk, Objects.requireNonNull(test.answer()));
      if (decision.verdict() == Verdict.JE) {
        return Optional.of(
            Finding.Kind.FRAGILE_VALIDATOR.of(
                "the output validator dies of "
                    + name
                    + " on "
                    + test.path()
                    + ": "
                    + decision.message()));
      }
      alwaysAccepted &= decision.verdict() == Verdict.AC;
    }
    return alwaysAccepted
        ? Optional.of(Finding.Kind.FRAGILE_VALIDATOR.of("the output validator accepts " + name))
        : Optional.empty();
  }

  private static Optional<Outcome> pass(boolean fullyChecked) {
    return fullyChecked ? Optional.of(Outcome.ofFile(Status.PASS, null)) : Optional.empty();
  }

  private static Optional<Outcome> invalid(ErrorCode code, String message) {
    return failure(Status.INVALID, code, message);
  }

  private static Optional<Outcome> failure(Status status, ErrorCode code, String message) {
    return Optional.of(Outcome.ofFile(status, Diagnostic.of(code, message)));
  }
}
