package org.nightsolve.internal.job.verify;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/**
 * The judgements of one package, each under a key that holds all that it depends on. Through it the
 * same work is done once a run, and with {@code --incremental} not again in the next. Thread-safe.
 */
final class JudgementCache {
  /** A judgement, and whether it comes from the previous run. */
  record Line(Judgement judgement, boolean reused) {}

  private final Map<String, Judgement> previous;
  private final Map<String, Line> lines = new ConcurrentHashMap<>();
  private final Map<String, Object> locks = new ConcurrentHashMap<>();

  JudgementCache(Map<String, Judgement> previous) {
    this.previous = previous;
  }

  /** For a validator or a grader, whose every result but a judge error stands. */
  Judgement get(String key, Supplier<Judgement> work) {
    return get(key, judgement -> true, work).judgement();
  }

  Line get(String key, Predicate<Judgement> reusable, Supplier<Judgement> work) {
    synchronized (locks.computeIfAbsent(key, unused -> new Object())) {
      Line line = find(key, reusable).orElseGet(() -> new Line(work.get(), false));
      lines.put(key, line);
      return line;
    }
  }

  /** What {@link #get} would give without doing the work. */
  Optional<Line> find(String key, Predicate<Judgement> reusable) {
    Line line = lines.get(key);
    return line != null && !line.reused()
        ? Optional.of(line)
        : Optional.ofNullable(previous.get(key))
            .filter(judgement -> judgement.verdict() != Verdict.JE && reusable.test(judgement))
            .map(judgement -> new Line(judgement, true));
  }

  void replace(String key, Judgement judgement) {
    lines.put(key, new Line(judgement, false));
  }

  /** What the next run may reuse. */
  Map<String, Judgement> judgements() {
    Map<String, Judgement> judgements = new TreeMap<>();
    lines.forEach((key, line) -> judgements.put(key, line.judgement()));
    return judgements;
  }
}
