package org.nightsolve.internal.hunt;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.nightsolve.internal.catalog.ParsedFile;
import org.nightsolve.internal.catalog.SolvedFile;
import org.nightsolve.internal.job.judge.ShellProgram;
import org.nightsolve.internal.limit.Deadline;
import org.nightsolve.internal.model.Outcome;
import org.nightsolve.internal.parse.InvalidInputException;
import org.nightsolve.internal.parse.Warning;
import org.nightsolve.internal.problem.Instance;
import org.nightsolve.internal.problem.Problem;

/** One run of the program on an instance within the judge's limits. */
public record Trial(List<Instance> cases, byte[] input, SolvedFile solved, List<Outcome> outcomes) {
  /** Empty, and the program is not run, if the cases are not valid for the judge. */
  static Optional<Trial> of(Problem problem, byte[] input, ShellProgram program, Duration timeout) {
    try {
      ParsedFile parsed = ParsedFile.read(input, List.of(problem), Deadline.NONE);
      SolvedFile solved = parsed.solve(Deadline.NONE);
      Warning.refuseAny(solved.warnings());
      return Optional.of(
          new Trial(parsed.cases(), input, solved, program.judge(input, solved, timeout)));
    } catch (InvalidInputException notValid) {
      return Optional.empty();
    }
  }

  /** The first outcome that fails, or else the first of all. */
  public Outcome decisive() {
    return outcomes.stream()
        .filter(outcome -> outcome.status().failing())
        .findFirst()
        .orElse(outcomes.get(0));
  }

  /** The cases' sizes together. */
  public long size() {
    return cases.stream().mapToLong(Instance::size).sum();
  }

  boolean fails() {
    return decisive().status().failing();
  }

  /** Whether both are wrong answers, or both crashes, and so on. */
  boolean failsLike(Trial other) {
    return decisive().status() == other.decisive().status()
        && Objects.equals(decisive().code(), other.decisive().code());
  }

  Duration time() {
    return Duration.ofNanos(outcomes.get(0).solveNanos());
  }
}
