package org.nightsolve.internal.verdict;

import static org.nightsolve.internal.exec.Tools.text;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.nightsolve.internal.base.Hashed;
import org.nightsolve.internal.exec.Engine;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.exec.Sources;
import org.nightsolve.internal.exec.Tools;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.Judgement;

/** An evaluator that starts real programs. */
abstract class RealPrograms {
  static final Settings LIMITS =
      Settings.NONE
          .with(Settings.TIME_LIMIT, Duration.ofSeconds(1))
          .with(Settings.MEMORY_LIMIT, 128)
          .with(Settings.OUTPUT_LIMIT, 1L << 20);

  private static Engine engine;
  static Evaluator evaluator;

  @BeforeAll
  static void open() {
    Tools.needs("cc");
    engine = Engine.open(2, Isolation.AUTO, notice -> {});
    evaluator = new Evaluator(engine, new Ledger(null, null, false, warning -> {}));
  }

  @AfterAll
  static void close() {
    if (engine != null) {
      engine.close();
    }
  }

  static Source source(String file, String text) {
    return new Source(file, Sources.of(Map.of(file, text(text))));
  }

  static Judgement judge(Source program, String input, String answer, Settings settings) {
    return evaluator
        .judge(
            program,
            new TestCase(
                "1",
                "1.in",
                new Hashed(text(input)),
                new TestCase.AnswerFile("1.ans", new Hashed(text(answer))),
                settings))
        .judgement();
  }
}
