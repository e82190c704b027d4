package org.nightsolve.internal.verdict;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Hashed;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.ctd.ScriptException;
import org.nightsolve.internal.exec.Execution;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.exec.Machine;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.exec.Sources;
import org.nightsolve.internal.exec.Unbuilt;
import org.nightsolve.internal.files.Boundary;
import org.nightsolve.internal.problem.Check;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.problem.Tolerance;
import org.nightsolve.internal.problem.Validator;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/**
 * Builds and runs the programs of one problem, for every command. It asks the {@link Ledger} before
 * it does anything, and records what it did. A fault of the machine becomes a {@code JE} that is
 * not recorded. Thread-safe.
 */
public final class Evaluator implements AutoCloseable {
  static final String UNQUOTED =
      "nothing is quoted, as the source, the test or its answer file is " + Boundary.OUTWARD;

  private final Machine machine;
  private final Ledger ledger;
  private final Map<Source, LazyProgram> programs = new ConcurrentHashMap<>();

  /** A program's output, or why it gave none. */
  public record Output(byte[] bytes, @Nullable String failure) {}

  /** How a build came out, as the ledger keeps it. */
  public record Built(@Nullable Unbuilt failure) {}

  public Evaluator(Machine machine, Ledger ledger) {
    this.machine = machine;
    this.ledger = ledger;
  }

  public Languages languages() {
    return machine.languages();
  }

  /**
   * A submission or a solution as it is to be built: with the interpreter and the limits that the
   * settings choose.
   */
  public static Source configured(Source source, Settings settings) {
    if (source.command() != null) {
      return source;
    }
    Sources code = source.code().withPython(settings.get(Settings.PYTHON));
    RunLimits limits = settings.find(Settings.BUILD_LIMITS);
    return new Source(source.path(), limits == null ? code : code.withCompileLimits(limits));
  }

  /** Why it cannot be run, if it cannot. It is built only if the ledger does not know. */
  public Optional<Unbuilt> failure(Source source) {
    LazyProgram program = open(source);
    try {
      if (source.command() != null) {
        return Optional.empty();
      } else if (Validator.isScript(source.path())) {
        Validation.script(source);
        return Optional.empty();
      }
      String key = Fingerprint.of("build", program.fingerprint());
      Ledger.Entry<Built> known = ledger.find(key, Built.class);
      if (known != null) {
        return Optional.ofNullable(known.value().failure());
      }
      Unbuilt unbuilt = program.build() instanceof Unbuilt failure ? failure : null;
      if (unbuilt != null && !source.isQuotable()) {
        unbuilt = new Unbuilt(unbuilt.code(), UNQUOTED, unbuilt.overLimit());
      }
      if (unbuilt == null || unbuilt.code() == ErrorCode.COMPILE_ERROR) {
        ledger.put(key, new Built(unbuilt));
      }
      return Optional.ofNullable(unbuilt);
    } catch (ScriptException e) {
      return Optional.of(new Unbuilt(ErrorCode.COMPILE_ERROR, String.valueOf(e.getMessage())));
    } catch (IOException e) {
      return Optional.of(Unbuilt.of(e));
    }
  }

  /**
   * Returns a program without which the command cannot go on, and ends the command if it cannot be
   * run.
   */
  public Source require(Source source, String role, ExitCode ifItDoesNotCompile) {
    Optional<Unbuilt> failure = failure(source);
    if (failure.isPresent()) {
      throw failure.get().ending(role + " " + source.path(), ifItDoesNotCompile);
    }
    return source;
  }

  /** Judges a program that has no {@link #failure} on a test. */
  public Judged judge(Source source, TestCase test) {
    try {
      Trial trial = trial(source, test);
      if (source.command() != null) {
        return new Judged(trial.measure(), trial.limit(), "", false);
      }
      String key = trial.key();
      return judged(trial, key, ledger.get(key, Measurement.class, trial::canUse, trial::measure));
    } catch (IOException e) {
      return fault(e);
    }
  }

  /** What {@link #judge} would give, if that needs no execution. */
  Optional<Judged> recall(Source source, TestCase test) {
    try {
      Trial trial = trial(source, test);
      String key = trial.key();
      return Optional.ofNullable(ledger.find(key, Measurement.class))
          .filter(entry -> trial.canUse(entry.value()))
          .map(entry -> judged(trial, key, entry));
    } catch (IOException e) {
      return Optional.of(fault(e));
    }
  }

  /** Runs a test again while no other program runs, and keeps the faster of the two executions. */
  Judged judgeAgain(Source source, TestCase test, Judged first) {
    try {
      Trial trial = trial(source, test);
      Measurement second = trial.measure(true);
      if (second.judgement().verdict() != first.judgement().verdict()
          || second.judgement().time().compareTo(first.judgement().time()) >= 0) {
        return first;
      }
      ledger.put(first.key(), second);
      return new Judged(second, trial.limit(), first.key(), false);
    } catch (IOException e) {
      return first;
    }
  }

  /**
   * The time limit that the problem of this key was last given, whether or not verdicts are reused.
   */
  public Optional<Duration> lastLimit(String problem) {
    return Optional.ofNullable(ledger.find(Fingerprint.of("limit", problem), Long.class, true))
        .map(entry -> Duration.ofNanos(entry.value()));
  }

  public void recordLimit(String problem, Duration limit) {
    if (!lastLimit(problem).equals(Optional.of(limit))) {
      ledger.put(Fingerprint.of("limit", problem), limit.toNanos());
    }
  }

  /** Lets later runs reuse a timeout that the problem expects. */
  void expect(Judged timeout) {
    ledger.keep(timeout.key());
  }

  /** The first decision of the test's validators that is not {@code AC}. */
  public Decision validate(TestCase test) {
    try {
      for (Validator validator : test.settings().get(Settings.VALIDATORS)) {
        Validation validation = new Validation(validator, open(validator.source()), test);
        Decision decision = decide(validation.key(), () -> validation.decide(languages()));
        if (decision.verdict() != Verdict.AC) {
          return decision;
        }
      }
      return Decision.ACCEPTED;
    } catch (IOException e) {
      return Decision.of(Verdict.JE, "a validator could not be run: " + Printable.reason(e));
    }
  }

  /**
   * The test's checker's decision on an output that no judged program printed, as if {@code author}
   * had.
   */
  public Decision check(TestCase test, @Nullable Source author, Hashed output, Hashed answer) {
    try {
      Checker checker = checker(test.settings(), author);
      return decide(
          Fingerprint.of(
              checker.fingerprint(),
              author == null ? null : author.sha256(),
              test.input().sha256(),
              output.sha256(),
              answer.sha256()),
          () -> checker.check(test.input(), output, answer));
    } catch (IOException e) {
      return Decision.of(Verdict.JE, "the checker could not be run: " + Printable.reason(e));
    }
  }

  /** What a program prints on a test, unchecked and unrecorded. */
  public Output output(Source source, TestCase test) {
    try {
      Trial trial = trial(source, test);
      try (Execution run = trial.execute(false)) {
        Judgement failure = trial.failure(run);
        return new Output(
            run.output().readAll(),
            failure == null ? null : test.isQuotable() ? failure.message() : failure.summary());
      }
    } catch (IOException e) {
      return new Output(new byte[0], "it could not be run: " + Printable.reason(e));
    }
  }

  /**
   * A test that has no answer file, with the output of a program that ran well on it for one. The
   * program is run again only if that output has to be read.
   */
  public TestCase answeredBy(Source source, Judged judged, TestCase test) {
    Measurement.Printed printed = Objects.requireNonNull(judged.measurement().output());
    Content answer =
        new Content() {
          private byte @Nullable [] bytes;

          @Override
          public long size() {
            return printed.bytes();
          }

          @Override
          public synchronized InputStream open() {
            bytes = bytes != null ? bytes : output(source, test).bytes;
            return new ByteArrayInputStream(bytes);
          }
        };
    return new TestCase(
        test.name(),
        test.path(),
        test.input(),
        new TestCase.AnswerFile(
            source.path(), new Hashed(answer, Objects.requireNonNull(printed.sha256()))),
        test.settings());
  }

  /** The first solution's output, if the test's checker takes every solution's for it. */
  public Output agreedAnswer(List<Source> solutions, TestCase test) {
    Output first = output(solutions.get(0), test);
    Hashed answer = new Hashed(Content.of(first.bytes));
    for (int i = 0; i < solutions.size(); i++) {
      Output output = i == 0 ? first : output(solutions.get(i), test);
      String name = solutions.get(i).path();
      if (output.failure != null) {
        return new Output(new byte[0], name + " fails on it: " + output.failure);
      }
      Decision decision =
          check(test, solutions.get(i), new Hashed(Content.of(output.bytes)), answer);
      if (decision.verdict() != Verdict.AC) {
        return new Output(
            new byte[0],
            (i == 0
                    ? "the checker does not take the output of " + name
                    : name + " disagrees with " + solutions.get(0).path())
                + ": "
                + decision.message());
      }
    }
    return first;
  }

  /** Runs a program as it is told to, for one that is no solution: a generator, or a grader. */
  public Execution execute(Source source, Invocation invocation) throws IOException {
    return open(source).built().run(invocation);
  }

  /** Frees a program's processes and files. It is built anew if it is needed again. */
  public void release(Source source) {
    Optional.ofNullable(programs.remove(source)).ifPresent(LazyProgram::close);
  }

  @Override
  public void close() {
    List.copyOf(programs.keySet()).forEach(this::release);
  }

  LazyProgram open(Source source) {
    return programs.computeIfAbsent(source, unused -> new LazyProgram(machine, source));
  }

  Decision decide(String key, IOSupplier<Decision> work) throws IOException {
    Decision decision = ledger.get(key, Decision.class, any -> true, work).value();
    if (decision.verdict() == Verdict.JE) {
      ledger.expire(key);
    }
    return decision;
  }

  private Trial trial(Source source, TestCase test) throws IOException {
    return new Trial(open(source), test, checker(test.settings(), source));
  }

  private Checker checker(Settings settings, @Nullable Source author) {
    Check check = settings.check();
    Tolerance tolerance = settings.get(Settings.TOLERANCE);
    if (check instanceof Check.Programs own) {
      return new ProgramChecker(
          own.sources().stream().map(this::open).toList(),
          own,
          settings.get(Settings.HELPER_LIMITS),
          author != null && settings.get(Settings.SOURCES_AT_HAND)
              ? author.code().files()
              : Map.of());
    } else if (check instanceof Check.Tokens tokens) {
      return new TokenChecker(tokens.caseSensitive(), tokens.spaceSensitive(), tolerance, false);
    }
    return check == Check.Compare.EXACT
        ? new ExactChecker()
        : new TokenChecker(false, false, tolerance, check == Check.Compare.VALUES);
  }

  private Judged judged(Trial trial, String key, Ledger.Entry<Measurement> entry) {
    Judged judged = new Judged(entry.value(), trial.limit(), key, entry.reused());
    Verdict verdict = judged.judgement().verdict();
    if (verdict == Verdict.TLE || verdict == Verdict.JE) {
      ledger.expire(key);
    }
    return judged;
  }

  private static Judged fault(IOException cause) {
    return new Judged(
        new Measurement(
            Judgement.of(Verdict.JE, "the test could not be run: " + Printable.reason(cause)),
            0,
            0,
            null),
        0,
        "",
        false);
  }
}
