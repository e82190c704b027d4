package org.nightsolve.internal.job.hunt;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.exec.Sources;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.problem.Validator;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.vary.Variation;
import org.nightsolve.internal.verdict.Evaluator;

/**
 * Variations of a problem's own tests. Those that are valid and have a new answer are varied in
 * turn.
 */
final class Variants implements Instances {
  private static final int ROUND = 16;
  private static final int MAX_BRED_BYTES = 2000;
  private static final int MAX_PER_ANSWER = 3;
  private static final int BISECTED = 6;

  /** Large tests are slow to try and hard to read, so small ones get the first chance. */
  private static final int SMALL_ONES_FIRST = 160;

  private final List<Candidate> own = new ArrayList<>();
  private final List<Candidate> bred = new ArrayList<>();
  private final Map<Long, Integer> answers = new HashMap<>();
  private final List<Long> bounds;
  private final long seed;
  private final Deadline end;
  private final Jury jury;
  private final OwnTests problem;

  Variants(Jury jury, long seed, Deadline end) throws IOException {
    this.end = end;
    this.jury = jury;
    this.problem = Objects.requireNonNull(jury.own());
    List<TestCase> tests = problem.varied();
    this.seed = seed;
    Set<Validator> validators = new LinkedHashSet<>();
    for (TestCase test : tests) {
      own.add(new Candidate(test.input().readAll(), test, "a variant of " + test.path()));
      validators.addAll(test.settings().get(Settings.VALIDATORS));
    }
    StringBuilder text = new StringBuilder();
    for (Validator validator : validators) {
      text.append(validator.arguments());
      for (Map.Entry<String, Content> file : validator.source().code().files().entrySet()) {
        // A library's header holds the limits of types, and none of the problem.
        text.append(
                Sources.isHeader(file.getKey()) && file.getValue().size() > MAX_BRED_BYTES
                    ? ""
                    : file.getValue().start(Integer.MAX_VALUE))
            .append('\n');
      }
    }
    bounds = Variation.boundsIn(text.toString());
  }

  @Override
  public Candidate at(long index) {
    SeededRandom random = new SeededRandom(seed, index);
    List<Candidate> parents = bred.isEmpty() || random.oneIn(4) ? own : bred;
    Candidate parent = parents.get(random.below(parents.size()));
    // A bisection runs the reference dozens of times, so cheap variants go first.
    byte[] input =
        index >= 2 * ROUND && parent.input().length <= MAX_BRED_BYTES && random.oneIn(BISECTED)
            ? Variation.atChange(
                parent.input(),
                bounds,
                random,
                test -> problem.decide(test, parent.like()).verdict() == Verdict.AC,
                test -> answer(test, parent.like()))
            : Variation.of(parent.input(), bounds, index >= SMALL_ONES_FIRST, random);
    return new Candidate(input, parent.like(), parent.origin());
  }

  private Optional<Long> answer(byte[] input, TestCase like) {
    if (end.hasPassed() || like.isInteractive()) {
      return Optional.empty();
    }
    Evaluator.Output output =
        jury.evaluator()
            .output(
                jury.solutions().get(0), TestCase.of(like.name(), input, null, like.settings()));
    return output.failure() == null
        ? Optional.of(Sha256.shortOf(output.bytes()))
        : Optional.empty();
  }

  @Override
  public int round(int threads) {
    return ROUND;
  }

  @Override
  public void passed(Question question) {
    if (question.input().length <= MAX_BRED_BYTES
        && answers.merge(Sha256.shortOf(question.answer()), 1, Integer::sum) <= MAX_PER_ANSWER) {
      bred.add(question.candidate());
    }
  }
}
