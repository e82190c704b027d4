package org.nightsolve.internal.job.grade;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/** What came of one submission, with a grade for each problem. */
record StudentGrades(Submission submission, List<Grade> grades) {

  /** The sum; null unless every problem has a score. */
  @Nullable BigDecimal score() {
    return grades.stream().anyMatch(grade -> grade.doubt() != null)
        ? null
        : grades.stream()
            .map(grade -> Objects.requireNonNull(grade.score()))
            .reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  /** The first that is not {@code AC}. */
  Verdict verdict() {
    return grades.stream()
        .map(Grade::verdict)
        .filter(verdict -> verdict != Verdict.AC)
        .findFirst()
        .orElse(Verdict.AC);
  }

  String languages() {
    return grades.stream()
        .map(grade -> grade.program().language())
        .filter(name -> !name.isEmpty())
        .distinct()
        .collect(Collectors.joining(", "));
  }

  long passed() {
    return grades.stream().mapToLong(Grade::passed).sum();
  }

  /** The most that any execution used of something; null if that was never measured. */
  @Nullable Long max(Function<Judgement.Usage, @Nullable Long> measure) {
    return grades.stream()
        .flatMap(grade -> grade.lines().stream())
        .flatMap(line -> Stream.ofNullable(line.judgement().usage()))
        .map(measure)
        .filter(Objects::nonNull)
        .max(Long::compare)
        .orElse(null);
  }

  /** What each grade says, once, and after its problems' names if there are several. */
  String say(Function<Grade, String> text) {
    Map<String, List<String>> problems = new LinkedHashMap<>();
    grades.forEach(
        grade ->
            problems
                .computeIfAbsent(text.apply(grade), unused -> new ArrayList<>())
                .add(grade.exercise().problem().name()));
    problems.remove("");
    return problems.entrySet().stream()
        .map(
            said ->
                (said.getValue().size() == grades.size()
                        ? ""
                        : String.join(", ", said.getValue()) + ": ")
                    + said.getKey())
        .collect(Collectors.joining(". "));
  }
}
