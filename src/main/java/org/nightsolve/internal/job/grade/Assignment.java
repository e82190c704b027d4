package org.nightsolve.internal.job.grade;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.format.ProblemReader;
import org.nightsolve.internal.format.ReadProblem;
import org.nightsolve.internal.problem.Resolver;
import org.nightsolve.internal.row.Unchecked;

/**
 * The submissions and the problem of one command, found before anything is built. Neither is taken
 * for the other where one lies in the other's folder. Close it after the last read.
 */
public final class Assignment implements AutoCloseable {
  private final Inputs inputs;
  private final Inputs testInputs;
  private final Set<Path> ours = new HashSet<>();
  private final Roster roster;
  private final ProblemReader reader;
  private final PathFilter filter;
  private final PathFilter testFilter;
  private final List<Submission> submissions;
  private final ReadProblem problem;

  /**
   * What the command line names.
   *
   * @param checkers their sources, which are no submissions
   * @param filter its includes narrow the submissions or the tests, whichever they match
   */
  public record Places(
      List<Path> submissions, Path tests, List<Path> checkers, Path output, PathFilter filter) {}

  /** Fails unless there is a submission, and a test to score. */
  public Assignment(Places places, Resolver resolver, Languages languages) {
    inputs = new Inputs(places.submissions);
    testInputs = new Inputs(List.of(places.tests));
    Stream.concat(Stream.of(places.tests, places.output), places.checkers.stream())
        .map(Roster::realPath)
        .forEach(ours::add);
    if (inputs.realPaths().contains(Roster.realPath(places.output).toString())) {
      throw new CommandException(
          ExitCode.USAGE,
          "the output folder " + places.output + " holds the submissions; choose another with -o");
    }
    roster = new Roster(languages, ours);
    places.submissions.forEach(argument -> roster.add(argument, places.submissions.size() == 1));
    List<Submission> all = roster.submissions();
    PathFilter excludes = new PathFilter(List.of(), places.filter.excludeGlobs());
    boolean narrowsClass = all.stream().anyMatch(one -> places.filter.includes(one.name()));
    filter = narrowsClass ? places.filter : excludes;
    submissions = all.stream().filter(one -> !filter.leavesOut(one.name())).toList();
    if (submissions.isEmpty()) {
      throw new CommandException(
          ExitCode.NO_INPUT,
          "no submission was found in "
              + StringUtils.join(places.submissions, ", ")
              + (all.isEmpty()
                  ? "; each source file, subfolder or archive in it would be one"
                  : " that --exclude lets through"));
    }
    reader = new ProblemReader(resolver, languages, places.output);
    Predicate<String> theirs = amongSubmissions(all);
    ReadProblem narrowed = reader.read(places.tests, places.filter, theirs);
    boolean forClassOnly =
        narrowed.tests().isEmpty() && narrowsClass && !places.filter.includesAll();
    testFilter = forClassOnly ? excludes : places.filter;
    problem = forClassOnly ? reader.read(places.tests, excludes, theirs) : narrowed;
    if (problem.tests().isEmpty()) {
      throw new CommandException(
          ExitCode.NO_INPUT,
          "no test to score was found in "
              + places.tests
              + "; "
              + problem.faults().stream()
                  .findFirst()
                  .map(row -> Printable.escape(row.path()) + ": " + row.first().message())
                  .orElse("a test is a pair of files such as 1.in and 1.ans"));
    }
  }

  /** A student's own input.txt is no test, even if the submissions lie in the tests' folder. */
  private Predicate<String> amongSubmissions(List<Submission> all) {
    Path root = Roster.realPath(testInputs.root());
    List<String> folders =
        all.stream()
            .flatMap(submission -> Stream.ofNullable(Roster.realPath(submission.entry())))
            .filter(place -> place.startsWith(root) && !place.equals(root))
            .map(place -> root.relativize(place) + "/")
            .toList();
    return path -> folders.stream().anyMatch((path + "/")::startsWith);
  }

  /** The real paths of the submissions' arguments and of the tests, sorted. */
  List<String> inputs() {
    return Stream.concat(inputs.realPaths().stream(), testInputs.realPaths().stream())
        .distinct()
        .sorted()
        .toList();
  }

  Path root() {
    return inputs.root();
  }

  /** What no program may see. */
  Stream<Path> secrets() {
    return Stream.concat(ours.stream(), inputs.realPaths().stream().map(Path::of));
  }

  Roster roster() {
    return roster;
  }

  List<Submission> submissions() {
    return submissions;
  }

  ReadProblem problem() {
    return problem;
  }

  /** The files that are neither a test nor part of a submission. */
  List<Unchecked> skipped() {
    List<Unchecked> skipped = new ArrayList<>(problem.skipped());
    roster
        .skipped()
        .forEach(
            (path, reason) ->
                skipped.add(new Unchecked(path, reason, null, Unchecked.Kind.NO_TEST)));
    return skipped;
  }

  boolean leavesOut(String path) {
    return filter.leavesOut(path);
  }

  boolean leavesOutTest(String path) {
    return testFilter.leavesOut(path);
  }

  /** Lists each path as a submission, a sample or a test, or with why it is none. */
  public void dryRun(Consumer<List<String>> lines) {
    submissions.forEach(submission -> lines.accept(List.of(submission.name(), "submission")));
    problem
        .tests()
        .forEach(
            test ->
                lines.accept(
                    List.of(
                        test.path(),
                        Feedback.isSample(test.problem() + "/" + test.path())
                            ? "sample"
                            : "test")));
    problem
        .faults()
        .forEach(
            row ->
                lines.accept(
                    List.of(
                        row.path(),
                        String.valueOf(row.first().code()),
                        String.valueOf(row.first().message()))));
    skipped().forEach(file -> lines.accept(List.of(file.path(), "skipped", file.reason())));
  }

  @Override
  public void close() {
    roster.close();
    reader.close();
  }
}
