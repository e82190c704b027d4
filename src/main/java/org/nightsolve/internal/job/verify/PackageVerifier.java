package org.nightsolve.internal.job.verify;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.batch.Parallel;
import org.nightsolve.internal.exec.Build;
import org.nightsolve.internal.exec.Engine;
import org.nightsolve.internal.exec.Program;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.format.icpc.ExampleSubmission;
import org.nightsolve.internal.format.icpc.Finding;
import org.nightsolve.internal.format.icpc.PackageCase;
import org.nightsolve.internal.format.icpc.PackageException;
import org.nightsolve.internal.format.icpc.PackageProgram;
import org.nightsolve.internal.format.icpc.PackageReader;
import org.nightsolve.internal.format.icpc.ProblemPackage;
import org.nightsolve.internal.format.icpc.ScoreRange;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Verdict;

/** Verifies one package, phase by phase. Each phase spreads over the pool. */
final class PackageVerifier {
  private final Engine engine;
  private final VerifyOptions options;
  private final JudgementCache cache;
  private final Hashes hashes;
  private final Predicate<String> excluded;

  /** {@code excluded} tells the submissions to leave out, by their paths in the package. */
  PackageVerifier(
      Engine engine,
      VerifyOptions options,
      JudgementCache cache,
      Hashes hashes,
      Predicate<String> excluded) {
    this.engine = engine;
    this.options = options;
    this.cache = cache;
    this.hashes = hashes;
    this.excluded = excluded;
  }

  Verification verify(Entry folder) throws PackageException {
    Map<String, Optional<String>> attempts = new ConcurrentHashMap<>();
    Verification first = verify(folder, options.writeAnswers() ? attempts : null);
    // The second round runs only the new tests: the cache has the rest.
    Verification last =
        attempts.containsValue(Optional.<String>empty()) ? verify(folder, null) : first;
    attempts.forEach(
        (path, failure) ->
            last.tests().computeIfPresent(path, (unused, row) -> afterWriting(row, failure)));
    return last;
  }

  private static Outcome afterWriting(Outcome row, Optional<String> failure) {
    if (failure.isPresent()) {
      return Outcome.ofFile(
          Status.INVALID,
          Diagnostic.of(
              ErrorCode.MISSING_ANSWER,
              "it has no .ans file, and none was written: " + failure.get()));
    }
    return row.status().failing()
        ? row
        : Outcome.ofFile(Status.PASS, Diagnostic.of(null, "its .ans file was written"));
  }

  /**
   * With {@code attempts}, missing answers are written, and it gets for each the reason of a
   * failure.
   */
  private Verification verify(Entry folder, @Nullable Map<String, Optional<String>> attempts)
      throws PackageException {
    ProblemPackage problem = PackageReader.read(folder);
    hashes.readAll(problem.cases());
    List<Finding> findings = new ArrayList<>(problem.findings());
    List<ExampleSubmission> chosen =
        problem.submissions().stream()
            .filter(submission -> !excluded.test(submission.program().path()))
            .toList();
    try (PackagePrograms programs = new PackagePrograms(engine, problem, findings)) {
      programs.build(problem.settings().runnable() ? chosen : List.of());
      PackageContext context = new PackageContext(problem, programs, options, cache, hashes);
      Map<String, Outcome> tests = checkTests(context, findings);
      List<SubmissionResult> results = new ArrayList<>();
      TimeLimit time = null;
      if (programs.canJudge()) {
        List<SubmissionRuns> built = sortOut(context, chosen, results, findings);
        if (!problem.data().cases().isEmpty() && !built.isEmpty()) {
          time = judge(context, built, results, findings);
        }
        if (attempts != null) {
          writeAnswers(context, folder, tests, solution(built, results), time, attempts);
        }
      }
      results.sort(
          Comparator.comparing(result -> result.submission().program().path(), PathOrder::compare));
      results.forEach(result -> findings.addAll(result.findings()));
      return new Verification(problem, findings, tests, results, time);
    }
  }

  private static Map<String, Outcome> checkTests(PackageContext context, List<Finding> findings) {
    TestChecks checks = new TestChecks(context);
    List<PackageCase> cases = context.problem().cases();
    List<Optional<Outcome>> outcomes = Parallel.map(cases, checks::check);
    Map<String, Outcome> rows = new HashMap<>();
    for (int i = 0; i < cases.size(); i++) {
      String path = cases.get(i).path();
      outcomes.get(i).ifPresent(outcome -> rows.put(path, outcome));
    }
    context
        .problem()
        .brokenFiles()
        .forEach((path, why) -> rows.put(path, Outcome.ofFile(Status.INVALID, why)));
    findings.addAll(checks.duplicates());
    findings.addAll(checks.fragility());
    return rows;
  }

  /** Gives the submissions that can run. Each of the others becomes a result or a warning. */
  private static List<SubmissionRuns> sortOut(
      PackageContext context,
      List<ExampleSubmission> all,
      List<SubmissionResult> results,
      List<Finding> findings) {
    List<SubmissionRuns> built = new ArrayList<>();
    for (ExampleSubmission submission : all) {
      PackageProgram source = submission.program();
      Build build = context.programs().of(source);
      double maxKib = context.settings().resources().codeKib();
      if (source.files().values().stream().mapToLong(Content::size).sum() > maxKib * 1024) {
        results.add(
            SubmissionResult.unbuilt(
                submission,
                Verdict.CE,
                "it is larger than limits.code, " + ScoreRange.text(maxKib) + " KiB"));
      } else if (build instanceof Build.Failure failure) {
        String reason = PackagePrograms.reason(failure);
        switch (failure.kind()) {
          case COMPILE_ERROR ->
              results.add(SubmissionResult.unbuilt(submission, Verdict.CE, reason));
          case FAULT -> results.add(SubmissionResult.unbuilt(submission, Verdict.JE, reason));
          case NO_COMPILER ->
              findings.add(Finding.Kind.NO_COMPILER.of(source.path() + " (" + reason + ")"));
          case NO_SOURCE ->
              findings.add(
                  Finding.Kind.NO_COMPILER.of(source.path() + " (no language of languages.toml)"));
        }
      } else {
        built.add(new SubmissionRuns(context, submission, (Program) build));
      }
    }
    return built;
  }

  private static TimeLimit judge(
      PackageContext context,
      List<SubmissionRuns> built,
      List<SubmissionResult> results,
      List<Finding> findings) {
    TimeLimitFinder finder = new TimeLimitFinder(context, built);
    TimeLimit time = finder.find(findings);
    // Those that may run into the limit start first, so that no core waits for one at the end.
    List<SubmissionRuns> slowFirst =
        built.stream()
            .sorted(
                Comparator.comparing(
                    runs -> !runs.submission().program().path().contains("/time_limit_exceeded/")))
            .toList();
    results.addAll(
        Parallel.map(slowFirst, runs -> new SubmissionCheck(context, runs, time).check(finder)));
    return time;
  }

  /** The first accepted submission that fails no test with an answer. */
  private static Optional<Program> solution(
      List<SubmissionRuns> built, List<SubmissionResult> results) {
    Set<String> failing =
        results.stream()
            .filter(
                result ->
                    result.runs().values().stream()
                        .anyMatch(line -> line.judgement().verdict() != Verdict.AC))
            .map(result -> result.submission().program().path())
            .collect(Collectors.toSet());
    return built.stream()
        .filter(
            runs ->
                runs.submission().isAccepted()
                    && !failing.contains(runs.submission().program().path()))
        .map(SubmissionRuns::program)
        .findFirst();
  }

  private static void writeAnswers(
      PackageContext context,
      Entry folder,
      Map<String, Outcome> rows,
      Optional<Program> solution,
      @Nullable TimeLimit time,
      Map<String, Optional<String>> attempts) {
    Path onDisk = folder.file();
    Duration limit =
        time == null || time.origin() == TimeLimit.Origin.DERIVED
            ? TimeLimit.PROVISIONAL.limit()
            : time.cutOff();
    List<PackageCase> unanswered =
        context.problem().cases().stream()
            .filter(test -> test.answer() == null && test.purpose().isJudged())
            .filter(
                test ->
                    rows.get(test.path()) != null
                        && ErrorCode.MISSING_ANSWER.label().equals(rows.get(test.path()).code()))
            .toList();
    Function<PackageCase, Optional<String>> write;
    if (onDisk == null) {
      write = test -> Optional.of("an archive is never changed");
    } else if (context.settings().interactive()) {
      write = test -> Optional.of("an interactive problem has no output to keep");
    } else if (solution.isEmpty()) {
      write = test -> Optional.of("no accepted submission passes the other tests");
    } else {
      write = new MissingAnswers(context, onDisk, solution.get(), limit)::write;
    }
    List<Optional<String>> failures = Parallel.map(unanswered, write);
    for (int i = 0; i < unanswered.size(); i++) {
      attempts.put(unanswered.get(i).path(), failures.get(i));
    }
  }
}
