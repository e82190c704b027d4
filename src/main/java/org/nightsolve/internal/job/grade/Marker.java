package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.Plan;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.exec.Unbuilt;
import org.nightsolve.internal.format.program.ChosenProgram;
import org.nightsolve.internal.format.program.NoProgramException;
import org.nightsolve.internal.format.program.ProgramFiles;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Verdict;

/**
 * Grades a student's work on each problem, and gives no mark where another reading of it could give
 * a better one. Thread-safe.
 */
record Marker(
    List<Exercise> exercises, Assignment assignment, Languages languages, Starter starter) {
  private static final int MAX_RIVALS = 10;

  /** Whatever goes wrong is this submission's result, and no other's. */
  StudentGrades grade(Submission submission, Plan<?> plan) {
    Work work;
    try {
      ProgramFiles reader = assignment.roster().files();
      Map<String, Content> files =
          reader.read(
              submission.files(), submission.headers(), assignment.options().charset(), true);
      work = new Work(files, reader.paths(), reader.unread(), languages, starter);
    } catch (NoProgramException
        | IOException
        | RuntimeException
        | OutOfMemoryError
        | StackOverflowError e) {
      return new StudentGrades(
          submission,
          exercises.stream().map(exercise -> failed(submission, exercise, e, plan)).toList());
    }
    return new StudentGrades(
        submission,
        Parallel.map(
            exercises,
            exercise -> {
              try {
                return grade(submission, exercise, work);
              } catch (NoProgramException
                  | IOException
                  | RuntimeException
                  | OutOfMemoryError
                  | StackOverflowError e) {
                return failed(submission, exercise, e, plan);
              }
            }));
  }

  private Grade failed(Submission submission, Exercise exercise, Throwable cause, Plan<?> plan) {
    String name = rowName(submission, exercise);
    Unbuilt failure;
    if (cause instanceof CommandException ending) {
      throw ending;
    } else if (cause instanceof NoProgramException none) {
      failure =
          new Unbuilt(ErrorCode.NO_PROGRAM, String.valueOf(cause.getMessage()), none.isOverLimit());
    } else if (cause instanceof IOException unreadable) {
      failure = Unbuilt.of(unreadable);
    } else {
      plan.fault(name, cause);
      failure =
          new Unbuilt(ErrorCode.JUDGE_ERROR, "nightsolve failed on it; the log has the trace");
    }
    return Grade.ofNoProgram(exercise, name, failure).doubting(Doubt.ofNoProgram(failure));
  }

  String rowName(Submission submission, Exercise exercise) {
    return submission.name()
        + (assignment.options().several() ? "/" + exercise.problem().name() : "");
  }

  private Grade grade(Submission submission, Exercise exercise, Work work)
      throws IOException, NoProgramException {
    String name = rowName(submission, exercise);
    List<String> problems = exercises.stream().map(each -> each.problem().name()).toList();
    Optional<Work.Choice> choice =
        assignment.options().several()
            ? work.choose(exercise.problem().name(), problems)
            : Optional.of(work.choose());
    Grade grade =
        choice.isPresent()
            ? exercise.grade(name, choice.get().program())
            : Grade.ofNoProgram(
                exercise,
                name,
                new Unbuilt(ErrorCode.NO_PROGRAM, "no program was handed in for it"));
    if (!exercise.faults().isEmpty()) {
      return grade.doubting(Doubt.BROKEN_TESTS);
    } else if (grade.doubt() != null || grade.isFull()) {
      return grade;
    } else if (submission.mayBePart()
        && (grade.failure() != null || grade.verdict() == Verdict.RTE || grade.passed() == 0)) {
      return grade.doubting(
          Doubt.of(
              "it may be only a part of one student's work", "if so, grade again with --single"));
    } else if (!work.unread().isEmpty()) {
      return grade.doubting(
          Doubt.of(work.unread().get(0), "look at that file, and mark it by hand"));
    }
    return grade.doubting(
        choice.isPresent()
            ? ofProgram(grade, choice.get())
            : ofMissing(exercise.problem().name(), problems, work));
  }

  private static @Nullable Doubt ofMissing(String problem, List<String> problems, Work work)
      throws IOException {
    List<String> strays = work.strays(problems).stream().map(ChosenProgram::main).toList();
    List<String> others = work.othersFor(problem, problems);
    if (!strays.isEmpty()) {
      return Doubt.of(
          "no problem has the name of " + Words.some(strays),
          "name it after its problem, or remove it, and grade again");
    }
    return others.isEmpty()
        ? null
        : Doubt.of(
            "no known language has the name " + Words.some(others),
            "look at that file, and mark it by hand");
  }

  private @Nullable Doubt ofProgram(Grade grade, Work.Choice choice) throws IOException {
    Set<List<String>> seen = new HashSet<>(Set.of(choice.program().hashes()));
    String chosen = choice.program().main();
    String advice = "remove the one that is not meant, and grade again";
    for (ChosenProgram rival : choice.rivals()) {
      if (!seen.add(rival.hashes())) {
        continue;
      } else if (seen.size() > MAX_RIVALS + 1) {
        return Doubt.of(
            "it holds more than " + MAX_RIVALS + " programs beside " + chosen,
            "remove those that are not meant, and grade again");
      }
      Grade other = grade.exercise().grade(grade.name(), rival);
      if (other.doubt() != null) {
        return Doubt.of(
            rival.main()
                + " may be meant in place of "
                + chosen
                + ", and cannot be graded: "
                + other.message(),
            advice);
      } else if (other.isBetterThan(grade)) {
        return Doubt.of(
            chosen
                + " scores "
                + grade.scoreText()
                + ", but "
                + rival.main()
                + " scores "
                + other.scoreText(),
            advice);
      }
    }
    return grade.failure() != null && !choice.program().remark().isEmpty()
        ? new Doubt(
            "", "it may need a file that was left out, so look at it, and mark it by hand", null)
        : null;
  }
}
