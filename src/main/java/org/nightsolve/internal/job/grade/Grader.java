package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.batch.Parallel;
import org.nightsolve.internal.exec.Build;
import org.nightsolve.internal.exec.Engine;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.exec.Language;
import org.nightsolve.internal.exec.Program;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.exec.Sources;
import org.nightsolve.internal.files.Boundary;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Judge;

/** Builds a submission and runs it on every test. Thread-safe. */
record Grader(
    Engine engine, Judge judge, RunLimits limits, TestSet tests, Set<Path> notSubmissions) {
  private static final String UNQUOTED =
      "nothing is quoted, as the source, the test or its answer file is " + Boundary.OUTWARD;

  /**
   * Whatever goes wrong is this submission's result, and no other's.
   *
   * @param recalled the previous run's judgements of it, by key
   * @param faults told of any fault of nightsolve's own
   */
  Attempt grade(
      Submission submission, Map<String, Judgement> recalled, Consumer<Throwable> faults) {
    String name = submission.name();
    try {
      Map<String, Content> files =
          new SubmissionFiles(engine.languages(), notSubmissions).read(submission);
      ChosenProgram chosen = ChosenProgram.among(files, engine.languages());
      return run(name, chosen.sources(), recalled).withRemark(chosen.remark());
    } catch (NoProgramException e) {
      return Attempt.notRun(name, "", null, ErrorCode.NO_PROGRAM, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      InvalidInputException invalid = InvalidInputException.unreadable(e);
      return Attempt.notRun(name, "", null, invalid.code(), invalid.reason());
    } catch (CommandException e) {
      throw e;
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      faults.accept(e);
      return Attempt.notRun(
          name, "", null, ErrorCode.JUDGE_ERROR, "nightsolve failed on it; the log has the trace");
    }
  }

  private Attempt run(String name, Sources sources, Map<String, Judgement> recalled)
      throws IOException {
    String language = engine.languages().of(sources).map(Language::name).orElse("");
    String sha256 = sha256(sources.files());
    boolean quotable = sources.files().values().stream().allMatch(Content::isQuotable);
    String fingerprint = engine.fingerprint(sources);
    List<String> keys = new ArrayList<>();
    for (ScoredTest test : tests.scored()) {
      keys.add(judge.key(fingerprint, invocation(test), test.inputHash(), test.answerHash()));
    }
    Build build = recalled.keySet().containsAll(keys) ? null : engine.build(sources);
    if (build instanceof Build.Failure failure) {
      return Attempt.notRun(
          name, language, sha256, code(failure.kind()), quotable ? failure.message() : UNQUOTED);
    }
    List<TestRun> runs;
    try (Program program = (Program) build) {
      runs =
          Parallel.map(
              IntStream.range(0, keys.size()).boxed().toList(),
              i -> run(name, program, tests.scored().get(i), recalled.get(keys.get(i)), quotable));
    }
    Map<String, Judgement> reusable = new LinkedHashMap<>();
    for (int i = 0; i < keys.size(); i++) {
      Judgement judgement = runs.get(i).judgement();
      if (judgement.verdict() != Verdict.TLE && judgement.verdict() != Verdict.JE) {
        reusable.put(keys.get(i), judgement);
      }
    }
    return new Attempt(name, language, sha256, "", runs, null, reusable);
  }

  private TestRun run(
      String name,
      @Nullable Program program,
      ScoredTest test,
      @Nullable Judgement recalled,
      boolean quotable) {
    Judgement judgement =
        recalled != null
            ? recalled
            : judge.judge(Objects.requireNonNull(program), invocation(test), test.answer());
    if (judgement.verdict() != Verdict.AC
        && !(quotable && test.input().isQuotable() && test.answer().isQuotable())) {
      judgement =
          new Judgement(
              judgement.verdict(),
              judgement.cpuNanos(),
              judgement.wallNanos(),
              judgement.memoryKb(),
              null,
              judgement.summary() + "; " + UNQUOTED,
              "",
              judgement.summary(),
              "",
              null);
    }
    return new TestRun(name, test.path(), judgement, recalled != null);
  }

  private Invocation invocation(ScoredTest test) {
    return Invocation.of(
            test.input(), limits.withOutput(test.answerBytes() + RunLimits.DEFAULT_OUTPUT_BYTES))
        .withInputNames(Invocation.USUAL_INPUT_NAMES);
  }

  /** A lone file's is the one that {@code sha256sum} prints. */
  private static String sha256(Map<String, Content> files) throws IOException {
    return files.size() == 1
        ? Sha256.of(files.values().iterator().next())
        : Fingerprint.ofFiles(files);
  }

  private static ErrorCode code(Build.Kind kind) {
    return switch (kind) {
      case COMPILE_ERROR -> ErrorCode.COMPILE_ERROR;
      case NO_COMPILER -> ErrorCode.NO_COMPILER;
      case NO_SOURCE -> ErrorCode.NO_PROGRAM;
      case FAULT -> ErrorCode.JUDGE_ERROR;
    };
  }
}
