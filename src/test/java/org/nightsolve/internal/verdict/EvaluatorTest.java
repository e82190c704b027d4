package org.nightsolve.internal.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.Hashed;
import org.nightsolve.internal.exec.Unbuilt;
import org.nightsolve.internal.problem.Check;
import org.nightsolve.internal.problem.Expectation;
import org.nightsolve.internal.problem.Group;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.ScoreRange;
import org.nightsolve.internal.problem.Scoring;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Solution;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.problem.Timing;
import org.nightsolve.internal.problem.Tolerance;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/** Limits, reruns and reuse, on a machine that has neither processes nor a clock. */
class EvaluatorTest {
  private static final Source PROGRAM = FakeMachine.source("a.c");
  private static final Settings ONE_SECOND =
      Settings.NONE.with(Settings.TIME_LIMIT, Duration.ofSeconds(1));

  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();
  private long millis = 10;
  private long millisAlone = 10;
  private FakeMachine machine =
      new FakeMachine(
          (invocation, alone) ->
              FakeMachine.taking(alone ? millisAlone : millis, invocation, "ok"));

  private static TestCase test(Settings settings) {
    return TestCase.of("1.in", "in".getBytes(UTF_8), "ok".getBytes(UTF_8), settings);
  }

  /** Does the work under --incremental, and is then published or killed. */
  private <R> R night(boolean published, Function<Evaluator, R> work) {
    machine.log.clear();
    try (Ledger ledger = new Ledger(folder, folder, true, warnings::add)) {
      R result = work.apply(new Evaluator(machine, ledger));
      if (published) {
        ledger.compact();
      }
      return result;
    }
  }

  private Judged night(TestCase test) {
    return night(true, evaluator -> evaluator.judge(PROGRAM, test));
  }

  private Path onlyFile() throws IOException {
    assertThat(Folders.list(folder)).hasSize(1);
    return Folders.list(folder).get(0);
  }

  @ParameterizedTest(name = "{0} ms, and {1} ms alone, is {2}")
  @CsvSource({
    "1000, 0, AC, build run",
    "1001, 990, AC, build run alone",
    "1200, 1100, TLE, build run alone",
    "1201, 10, TLE, build run",
    "9000, 10, TLE, build run"
  })
  void onlyANearMissIsRunAgainAlone(long first, long second, Verdict verdict, String log) {
    millis = first;
    millisAlone = second;

    assertThat(night(test(ONE_SECOND)).judgement().verdict()).isEqualTo(verdict);
    assertThat(machine.log).containsExactly(log.split(" "));
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 2, 30})
  void theWallLimitGoesByTheTimeLimitAndNotByTheMargin(double margin) {
    List<Duration> walls = new ArrayList<>();
    machine =
        new FakeMachine(
            (invocation, alone) -> {
              walls.add(invocation.limits().wallOrDefault());
              return FakeMachine.taking(1, invocation, "ok");
            });

    night(
        test(
            Settings.NONE
                .with(Settings.TIME_LIMIT, Duration.ofSeconds(2))
                .with(Settings.SLOW_MARGIN, margin)));

    assertThat(walls).containsExactly(Duration.ofMillis(6800));
  }

  @ParameterizedTest
  @CsvSource({"a.py, python, AC", "a.py, python 3, AC", "a.cpp, c, TLE", "a.cpp, c++, AC"})
  void aTimeFactorIsForItsLanguageAlone(String file, String language, Verdict verdict) {
    millis = 2500;
    TestCase test = test(ONE_SECOND.with(Settings.TIME_FACTOR, Map.of(language, 3.0)));

    assertThat(
            night(true, evaluator -> evaluator.judge(FakeMachine.source(file), test))
                .judgement()
                .verdict())
        .isEqualTo(verdict);
  }

  @Test
  void anUnchangedNightBuildsAndRunsNothing() {
    Function<Evaluator, Boolean> work =
        evaluator ->
            evaluator.failure(PROGRAM).isEmpty()
                && evaluator.judge(PROGRAM, test(ONE_SECOND)).reused();
    assertThat(night(true, work)).isFalse();

    assertThat(night(true, work)).isTrue();
    assertThat(machine.log).isEmpty();
  }

  @Test
  void allThatAVerdictDependsOnIsInItsKey() {
    TestCase plain = test(ONE_SECOND);
    List<TestCase> tests =
        List.of(
            plain,
            TestCase.of("1.in", new byte[1], "ok".getBytes(UTF_8), ONE_SECOND),
            TestCase.of("1.in", "in".getBytes(UTF_8), new byte[1], ONE_SECOND),
            test(ONE_SECOND.with(Settings.MEMORY_LIMIT, 64)),
            test(ONE_SECOND.with(Settings.OUTPUT_LIMIT, 9L)),
            test(ONE_SECOND.with(Settings.TIMEOUT, Duration.ofSeconds(9))),
            test(ONE_SECOND.with(Settings.CHECK, Check.Compare.EXACT)),
            test(ONE_SECOND.with(Settings.TOLERANCE, Tolerance.of(BigDecimal.ONE))),
            test(ONE_SECOND.with(Settings.ARGUMENTS, List.of("x"))),
            test(ONE_SECOND.with(Settings.FILES, Map.of("f", Content.of("1")))),
            test(ONE_SECOND.with(Settings.FILES, Map.of("f", Content.of("2")))),
            test(ONE_SECOND.with(Settings.INPUT_FILE, "a")),
            test(ONE_SECOND.with(Settings.OUTPUT_FILE, "a")));

    assertThat(tests)
        .noneMatch(test -> night(test).reused())
        .allMatch(test -> night(test).reused());
    assertThat(night(true, evaluator -> evaluator.judge(FakeMachine.source("b.c"), plain)).reused())
        .isFalse();
    machine.toolchain = "2";
    assertThat(night(plain).reused()).isFalse();
  }

  @ParameterizedTest(name = "700 ms under a limit of {0} ms is {1}")
  @CsvSource({"5000, AC, true", "300, TLE, true", "650, TLE, false"})
  void aMeasurementIsClassifiedUnderAnotherLimitUnlessItIsThenANearMiss(
      long limit, Verdict verdict, boolean reused) {
    millis = 700;
    millisAlone = 700;
    night(test(ONE_SECOND));

    Judged judged = night(test(Settings.NONE.with(Settings.TIME_LIMIT, Duration.ofMillis(limit))));

    assertThat(judged.judgement().verdict()).isEqualTo(verdict);
    assertThat(judged.reused()).isEqualTo(reused);
  }

  @Test
  void aStoppedProgramIsRunAgainUnderALongerLimit() {
    millis = 3000;
    night(false, evaluator -> evaluator.judge(PROGRAM, test(ONE_SECOND)));

    assertThat(
            night(test(Settings.NONE.with(Settings.TIME_LIMIT, Duration.ofSeconds(5))))
                .judgement()
                .verdict())
        .isEqualTo(Verdict.AC);
  }

  @Test
  void aTimeoutIsUsedAfterAKillAndRunAgainOncePublished() {
    millis = 5000;
    night(false, evaluator -> evaluator.judge(PROGRAM, test(ONE_SECOND)));

    assertThat(night(test(ONE_SECOND)).reused()).isTrue();
    assertThat(night(test(ONE_SECOND)).reused()).isFalse();
  }

  @Test
  void anExpectedTimeoutLasts() {
    millis = 5000;
    night(
        true,
        evaluator -> {
          evaluator.expect(evaluator.judge(PROGRAM, test(ONE_SECOND)));
          return 0;
        });

    assertThat(night(test(ONE_SECOND)).reused()).isTrue();
  }

  @Test
  void aFaultOfTheMachineIsNeverRecorded() {
    machine =
        new FakeMachine(
            (invocation, alone) -> {
              throw new IOException("the disk is full");
            });

    for (int night = 0; night < 2; night++) {
      Judgement judgement =
          night(false, evaluator -> evaluator.judge(PROGRAM, test(ONE_SECOND))).judgement();
      assertThat(judgement.describe("1.in"))
          .isEqualTo("JE on 1.in: the test could not be run: the disk is full");
      assertThat(machine.log).contains("run");
    }
  }

  @ParameterizedTest
  @CsvSource({"COMPILE_ERROR, CE, 0", "NO_COMPILER, JE, 1", "JUDGE_ERROR, JE, 1"})
  void ofFailedBuildsOnlyACompileErrorIsRecorded(ErrorCode kind, Verdict verdict, int builds) {
    machine.failure = new Unbuilt(kind, "why");
    night(true, evaluator -> evaluator.failure(PROGRAM));

    assertThat(night(true, evaluator -> evaluator.failure(PROGRAM)).map(Unbuilt::verdict))
        .contains(verdict);
    assertThat(machine.log).hasSize(builds);
  }

  @ParameterizedTest
  @CsvSource({"0, AC", "5000, JE"})
  void anAnswerFileThatIsEditedDuringARunNeverAccuses(
      int spaces, Verdict first, @TempDir Path tests) throws IOException {
    String sound = "ok 1" + " ".repeat(spaces);
    Path answer = Files.writeString(tests.resolve("1.ans"), sound);
    Supplier<TestCase> test =
        () ->
            new TestCase(
                "1",
                "1.in",
                new Hashed(Content.of("")),
                new TestCase.AnswerFile(
                    "1.ans", new Hashed(new Content.OnDisk(answer, sound.length()))),
                ONE_SECOND);
    Queue<String> edits = new ArrayDeque<>(List.of("no 1", sound));
    machine =
        new FakeMachine(
            (invocation, alone) -> {
              Files.writeString(answer, edits.remove());
              return FakeMachine.taking(1, invocation, "ok 1");
            });

    // A small file was held in memory before the edit.
    Judgement judgement = night(test.get()).judgement();
    assertThat(judgement.verdict()).isEqualTo(first);
    assertThat(judgement.message().contains("changed during the run"))
        .isEqualTo(first == Verdict.JE);
    Files.writeString(answer, sound);
    assertThat(night(test.get()).judgement().verdict()).isEqualTo(Verdict.AC);
  }

  @ParameterizedTest
  @CsvSource({"verdict, verdicx", "AC, WA"})
  void aDamagedEntryIsAWarningAndAMiss(String sound, String damaged) throws IOException {
    night(test(ONE_SECOND));
    Files.writeString(onlyFile(), Files.readString(onlyFile()).replace(sound, damaged));

    Judged judged = night(test(ONE_SECOND));

    assertThat(judged.reused()).isFalse();
    assertThat(judged.judgement().verdict()).isEqualTo(Verdict.AC);
    assertThat(night(test(ONE_SECOND)).reused()).isTrue();
    assertThat(warnings).singleElement().asString().contains("1 damaged line");
  }

  @Test
  void aLineThatAKillCutOffIsOnlyAMiss() throws IOException {
    night(test(ONE_SECOND));
    Files.writeString(onlyFile(), Files.readString(onlyFile()).substring(0, 100));

    assertThat(night(test(ONE_SECOND)).reused()).isFalse();
    assertThat(warnings).isEmpty();
  }

  @Test
  void aPublishingRunLeavesALiveProcessItsFile() {
    TestCase late = test(ONE_SECOND.with(Settings.MEMORY_LIMIT, 1));
    try (Ledger live = new Ledger(folder, folder, true, warnings::add)) {
      Evaluator other = new Evaluator(machine, live);
      other.failure(PROGRAM);
      night(test(ONE_SECOND));
      other.judge(PROGRAM, late);
    }

    assertThat(night(late).reused()).isTrue();
  }

  @Test
  void aCommandIsNeverReused() {
    for (int night = 0; night < 2; night++) {
      assertThat(
              night(true, evaluator -> evaluator.judge(Source.ofCommand("./a"), test(ONE_SECOND)))
                  .reused())
          .isFalse();
    }
  }

  @ParameterizedTest(name = "{0} ms, and {1} ms alone, give {2} s")
  @CsvSource({"400, 400, 1", "520, 480, 1", "520, 510, 2", "900, 10, 2"})
  void anExecutionThatOnlyJustRaisesADerivedLimitIsMeasuredAgain(
      long first, long second, long seconds) {
    millis = first;
    millisAlone = second;
    Expectation mustFit =
        new Expectation(
            Set.of(),
            false,
            List.of(
                new Expectation.Rule(
                    null,
                    Expectation.ANY,
                    Expectation.ANY,
                    ScoreRange.ANY,
                    "",
                    Expectation.Bound.LOWER)),
            false);
    Problem problem =
        new Problem(
            "p",
            new Group(
                "",
                "data",
                new Scoring.Points(0, false),
                List.of(test(Settings.NONE.with(Settings.TIME_LIMIT, Settings.DERIVED)))),
            false,
            Timing.USUAL,
            List.of(new Solution(PROGRAM, true, mustFit)),
            Map.of());

    for (int night = 0; night < 2; night++) {
      Optional<Duration> limit = night(true, evaluator -> TimeLimits.derive(evaluator, problem));
      assertThat(limit).contains(Duration.ofSeconds(seconds));
    }
    assertThat(machine.log).isEmpty();
  }
}
