package org.nightsolve.internal.job.audit;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.Mistake;
import org.nightsolve.internal.builtin.PlainText;
import org.nightsolve.internal.builtin.parse.Field;
import org.nightsolve.internal.problem.Tolerance;
import org.nightsolve.internal.row.Status;

/**
 * One problem's checklist of bounds and mistakes, with the first test that meets each check.
 *
 * <p>Tasks may ask what a test meets while earlier tests are being recorded. They pass over the
 * checks that are met by then, which cannot change the outcome, as tests are recorded in path
 * order.
 */
final class Coverage {
  private final BuiltinProblem problem;
  private final Tolerance tolerance;

  /** The checks are numbered through the bounds and then the mistakes. */
  private final List<Bound> bounds = new ArrayList<>();

  private final List<Mistake> mistakes;
  private final AtomicReferenceArray<@Nullable String> paths;

  private record Bound(Field field, long value, String end) {}

  /**
   * A row of coverage.csv.
   *
   * @param description a sentence for the page
   * @param path the test that meets it, if any does
   */
  record Check(
      String problem, boolean isBound, String name, String description, @Nullable String path) {
    boolean isMet() {
      return path != null;
    }
  }

  Coverage(BuiltinProblem problem, Tolerance tolerance) {
    this.problem = problem;
    this.tolerance = tolerance;
    for (Field field : problem.fields()) {
      bounds.add(new Bound(field, field.judgeMin(), "least"));
      if (field.judgeMax() != Field.UNLIMITED) {
        bounds.add(new Bound(field, field.judgeMax(), "greatest"));
      }
    }
    this.mistakes = problem.mistakes();
    this.paths = new AtomicReferenceArray<>(bounds.size() + mistakes.size());
  }

  BuiltinProblem problem() {
    return problem;
  }

  /** The checks, of those still open, that a test within the contest limits meets. */
  BitSet gapsClosedBy(PlainTest test, Deadline deadline) {
    BitSet closed = new BitSet();
    List<Instance> cases =
        PlainText.read(problem, test.input(), (field, value) -> markBounds(field, value, closed));
    for (int i = 0; i < mistakes.size(); i++) {
      int check = bounds.size() + i;
      if (paths.get(check) == null
          && exposes(mistakes.get(i), cases, test.solved().answers(), deadline)) {
        closed.set(check);
      }
    }
    return closed;
  }

  void record(String path, BitSet closed) {
    closed.stream().forEach(check -> paths.compareAndSet(check, null, path));
  }

  List<Check> checks() {
    List<Check> checks = new ArrayList<>();
    for (Bound bound : bounds) {
      checks.add(
          new Check(
              problem.id(),
              true,
              bound.field.name() + " = " + bound.value,
              "The " + bound.end + " that the contest allows.",
              paths.get(checks.size())));
    }
    for (Mistake mistake : mistakes) {
      checks.add(
          new Check(
              problem.id(),
              false,
              mistake.name(),
              mistake.description(),
              paths.get(checks.size())));
    }
    return checks;
  }

  private void markBounds(Field field, long value, BitSet closed) {
    if (value != field.judgeMin() && value != field.judgeMax()) {
      return;
    }
    for (int check = 0; check < bounds.size(); check++) {
      Bound bound = bounds.get(check);
      if (bound.value == value && paths.get(check) == null && bound.field.equals(field)) {
        closed.set(check);
      }
    }
  }

  private boolean exposes(
      Mistake mistake, List<Instance> cases, List<BigDecimal> answers, Deadline deadline) {
    for (int i = 0; i < cases.size(); i++) {
      deadline.check();
      BigDecimal wrong = BigDecimal.valueOf(mistake.solver().answer(cases, i));
      if (tolerance.compare(problem, wrong, answers.get(i)) != Status.PASS) {
        return true;
      }
    }
    return false;
  }
}
