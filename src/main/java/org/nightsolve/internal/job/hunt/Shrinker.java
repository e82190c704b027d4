package org.nightsolve.internal.job.hunt;

import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.lang3.stream.Streams;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.builtin.PlainText;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.vary.Simpler;

/**
 * Makes a target's failing test simpler, for as long as it stays valid and fails alike, and there
 * is time.
 */
record Shrinker(Jury jury, Target target, HuntProgress progress) {

  void run(Duration allowed) {
    Attempt failure = Objects.requireNonNull(target.best);
    target.wasShrunk = true;
    if (!failure.timedOut() || jury.own() != null) {
      target.best = shrink(failure, allowed, false);
      return;
    }
    // Every step forward costs a whole timeout, so try with less patience, and check the end.
    Attempt hasty = shrink(failure, allowed.dividedBy(2), true);
    target.best =
        failingAlike(hasty.question().input(), failure, false)
            .orElseGet(() -> shrink(failure, allowed.dividedBy(2), false));
  }

  private Attempt shrink(Attempt failure, Duration allowed, boolean inHaste) {
    Deadline end = Deadline.after(allowed);
    Set<Long> seen = new HashSet<>();
    Attempt simplest = failure;
    Iterator<byte[]> candidates = simpler(simplest.question(), 0);
    for (int steps = 0; !end.hasPassed() && candidates.hasNext(); steps++) {
      progress.shrinking(simplest.question().size());
      byte[] input = candidates.next();
      boolean isStep =
          failure.question().parsed() != null
              || Simpler.isSimpler(input, simplest.question().input());
      Optional<Attempt> simpler =
          isStep && seen.add(Sha256.shortOf(input))
              ? failingAlike(input, simplest, inHaste)
              : Optional.empty();
      if (simpler.isPresent()) {
        // After a large cut another may work. After a small change, the earlier steps would most
        // likely fail again.
        steps = 4L * input.length < 3L * simplest.question().input().length ? 0 : steps;
        simplest = simpler.get();
        candidates = simpler(simplest.question(), steps--);
      }
    }
    target.shrankFully = !candidates.hasNext();
    return simplest;
  }

  /**
   * The four problems have their own shrinkers. Any other resumes at step {@code from}, and wraps
   * around.
   */
  private static Iterator<byte[]> simpler(Question question, int from) {
    ParsedFile parsed = question.parsed();
    if (parsed != null) {
      return Streams.of(parsed.problem().generator().simpler(parsed.cases()).iterator())
          .map(cases -> PlainText.of(parsed.problem(), cases))
          .iterator();
    }
    List<Supplier<byte[]>> steps = Simpler.than(question.input());
    Collections.rotate(steps, -from);
    return steps.stream().map(Supplier::get).iterator();
  }

  /**
   * A test that the original problem allows is never shrunk to one that it does not, nor a clear
   * failure to a dispute.
   */
  private Optional<Attempt> failingAlike(byte[] input, Attempt failure, boolean inHaste) {
    try {
      Question question =
          jury.ask(
              failure.question().candidate().shrunkTo(input), failure.question().withinLimits());
      return Optional.of(question)
          .filter(asked -> !target.source.equals(asked.author()))
          .map(asked -> target.attempt(asked, inHaste))
          .filter(failure::failsLike)
          .flatMap(attempt -> jury.confirm(target, attempt))
          .filter(attempt -> attempt.isDisputed() == failure.isDisputed());
    } catch (InvalidInputException notValid) {
      return Optional.empty();
    }
  }
}
