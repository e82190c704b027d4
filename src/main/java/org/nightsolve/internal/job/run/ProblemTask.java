package org.nightsolve.internal.job.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.batch.Plan;
import org.nightsolve.internal.batch.Task;
import org.nightsolve.internal.exec.Unbuilt;
import org.nightsolve.internal.files.FileBytes;
import org.nightsolve.internal.format.folder.FoundTest;
import org.nightsolve.internal.job.AnswerWriter;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Subject;
import org.nightsolve.internal.verdict.Evaluator;

/**
 * Builds a problem's solutions, and checks some of its tests by them. Whatever goes wrong is those
 * tests' rows.
 */
final class ProblemTask implements Task<SolutionsJob.Slot> {
  /** About what a judgement with its excerpts takes. */
  private static final int HEAP_BYTES_PER_RUN = 2048;

  /**
   * A build takes as long as reading this many bytes of tests, and an execution a hundredth of
   * that.
   */
  private static final long BUILD_WEIGHT = 20_000_000;

  final OwnProblem problem;

  /** This task fills them all. */
  final List<SolutionsJob.Slot> slots = new ArrayList<>();

  private final SolutionsJob job;
  private final Plan<?> plan;

  ProblemTask(OwnProblem problem, SolutionsJob job, Plan<?> plan) {
    this.problem = problem;
    this.job = job;
    this.plan = plan;
  }

  @Override
  public long heapBytes() {
    return (long) HEAP_BYTES_PER_RUN * slots.size() * problem.solutions().programs().size();
  }

  @Override
  public long weight() {
    return problem.solutions().programs().size()
        * (BUILD_WEIGHT
            + slots.stream()
                .mapToLong(slot -> BUILD_WEIGHT / 100 + slot.test().input().size())
                .sum());
  }

  @Override
  public SolutionsJob.Slot run() {
    try (Evaluator evaluator = job.bench.evaluator()) {
      Settings settings =
          slots.stream()
              .flatMap(slot -> Stream.ofNullable(problem.test(slot.test(), job.resolver)))
              .findFirst()
              .map(TestCase::settings)
              .orElse(Settings.NONE);
      List<Source> sources =
          problem.solutions().programs().stream()
              .map(source -> Evaluator.configured(source, settings))
              .toList();
      Map<Source, Optional<Unbuilt>> solutions = new LinkedHashMap<>();
      Parallel.toMap(sources, evaluator::failure)
          .forEach(
              (source, failure) -> {
                if (failure.isPresent() && failure.get().lacksCompiler()) {
                  job.lacksCompiler(source, failure.get());
                } else {
                  job.bench.interpreter(source);
                  solutions.put(source, failure);
                  failure.ifPresent(why -> slots.get(0).lines.add(why.line(source.path())));
                }
              });
      Parallel.map(slots, slot -> slot.fill(check(evaluator, slot.test(), solutions)));
    }
    return slots.get(0);
  }

  private SolutionCheck.Checked check(
      Evaluator evaluator, FoundTest found, Map<Source, Optional<Unbuilt>> solutions) {
    TestCase test = problem.test(found, job.resolver);
    if (test == null || solutions.isEmpty()) {
      return only(
          found.setAside(
              test == null
                  ? "its package runs no submission on it"
                  : "no compiler for its solutions is installed"));
    }
    try {
      FileBytes.refusePointer(test.input());
      FileBytes.refusePointer(test.expected());
      SolutionCheck check = new SolutionCheck(evaluator, problem, found, test);
      boolean unanswered = test.answer() == null && !test.isInteractive();
      if (unanswered && job.builtin.requireAnswers) {
        return only(
            check.row(
                Outcome.ofFile(Status.INVALID, InvalidInputException.missingAnswer().diagnostic()),
                List.of()));
      }
      SolutionCheck.Checked checked = check.run(solutions);
      if (unanswered
          && job.builtin.writeAnswers
          && checked.file().first().status() == Status.SOLVED) {
        job.builtin.writer.noted(
            found,
            file ->
                problem.solutions().allMustPass()
                    ? AnswerWriter.writeAgreed(
                        evaluator,
                        List.copyOf(solutions.keySet()),
                        problem.forSolution(test, solutions.keySet().iterator().next()),
                        file)
                    : Optional.of(
                        "its solutions were only found; name them with the solution key"));
      }
      return checked;
    } catch (IOException e) {
      return failed(found, Status.INVALID, InvalidInputException.unreadable(e).diagnostic());
    } catch (CommandException e) {
      throw e;
    } catch (OutOfMemoryError e) {
      return failed(found, Status.INVALID, InvalidInputException.tooLargeForHeap().diagnostic());
    } catch (RuntimeException | StackOverflowError e) {
      plan.fault(found.path(), e);
      return failed(found, Status.ERROR, Diagnostic.ofOwnFault());
    }
  }

  private static SolutionCheck.Checked failed(FoundTest found, Status status, Diagnostic why) {
    return only(
        FileResult.of(
            found.path(),
            found.folder(),
            SolutionsJob.OTHER,
            Subject.Test.UNREAD,
            Outcome.ofFile(status, why)));
  }

  private static SolutionCheck.Checked only(FileResult file) {
    return new SolutionCheck.Checked(file, List.of());
  }
}
