package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.Names;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.format.ProblemReader;
import org.nightsolve.internal.format.ReadProblem;
import org.nightsolve.internal.problem.Resolver;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Unchecked;

/**
 * The submissions and the problems of one command, found before anything is built. Neither is taken
 * for the other where one lies in the other's folder. Close it after the last read.
 */
public final class Assignment implements AutoCloseable {
  private final GradeOptions options;
  private final Inputs inputs;
  private final Inputs testInputs;
  private final Set<Path> ours = new HashSet<>();
  private final Roster roster;
  private final ProblemReader reader;
  private final PathFilter filter;
  private final PathFilter testFilter;
  private final List<Submission> submissions;
  private final List<ReadProblem> problems;

  /** Fails unless there is a submission, and each problem has a test to score. */
  public Assignment(GradeOptions options, Resolver resolver, Languages languages) {
    this.options = options;
    inputs = new Inputs(options.submissions());
    testInputs = new Inputs(List.of(options.tests()));
    Stream.concat(
            Stream.of(options.tests(), options.output(), options.starter()),
            options.checkers().stream())
        .filter(Objects::nonNull)
        .map(Folders::realPath)
        .forEach(ours::add);
    if (inputs.realPaths().contains(Folders.realPath(options.output()).toString())) {
      throw new CommandException(
          ExitCode.USAGE,
          "the output folder "
              + options.output()
              + " holds the submissions; choose another with -o");
    }
    Set<String> problemNames = options.several() ? problemNames() : Set.of();
    roster =
        new Roster(
            options,
            languages,
            ours,
            name ->
                problemNames.contains(Work.bareName(name))
                    || problemNames.contains(Names.folded(name)));
    List<Submission> all = roster.submissions();
    PathFilter given = options.filter();
    PathFilter excludes = new PathFilter(List.of(), given.excludeGlobs());
    boolean narrowsClass = all.stream().anyMatch(one -> given.includes(one.name()));
    filter = narrowsClass ? given : excludes;
    submissions = all.stream().filter(one -> !filter.leavesOut(one.name())).toList();
    if (submissions.isEmpty()) {
      throw new CommandException(
          ExitCode.NO_INPUT,
          "no submission was found in "
              + StringUtils.join(options.submissions(), ", ")
              + (all.isEmpty()
                  ? "; each source file, subfolder or archive in it would be one"
                  : " that --exclude lets through"));
    }
    reader = new ProblemReader(resolver, languages, options.output(), true);
    Predicate<String> theirs = amongSubmissions(all);
    List<ReadProblem> narrowed = read(given, theirs);
    boolean forClassOnly = !hasTest(narrowed) && narrowsClass && !given.includesAll();
    testFilter = forClassOnly ? excludes : given;
    problems = forClassOnly ? read(excludes, theirs) : narrowed;
    if (problems.isEmpty() || problems.stream().anyMatch(problem -> problem.tests().isEmpty())) {
      throw new CommandException(ExitCode.NO_INPUT, whyNoTest(excludes, theirs));
    }
  }

  private Set<String> problemNames() {
    try {
      return testInputs.top().children().stream()
          .filter(entry -> entry.isFolder() || entry.isArchive())
          .map(entry -> Names.folded(Archives.stem(entry.readableName())))
          .collect(Collectors.toSet());
    } catch (IOException e) {
      return Set.of(); // Reading the problems gives the cause.
    }
  }

  private List<ReadProblem> read(PathFilter taken, Predicate<String> foreign) {
    return options.several()
        ? reader.readEach(options.tests(), taken, foreign)
        : List.of(reader.read(options.tests(), taken, foreign));
  }

  private static boolean hasTest(List<ReadProblem> problems) {
    return problems.stream().anyMatch(problem -> !problem.tests().isEmpty());
  }

  private String whyNoTest(PathFilter excludes, Predicate<String> theirs) {
    Optional<FileResult> fault =
        problems.stream()
            .filter(problem -> problem.tests().isEmpty())
            .flatMap(problem -> problem.faults().stream())
            .findFirst();
    String start = "no test to score was found in " + options.tests() + "; ";
    if (fault.isPresent()) {
      return start + Printable.escape(fault.get().path()) + ": " + fault.get().first().message();
    } else if (hasTest(read(excludes, theirs))) {
      return "--include matches no submission and no test; it does not look at the files inside a"
          + " submission";
    } else if (hasTest(read(excludes, path -> false))) {
      return "every test in "
          + options.tests()
          + " lies inside a submission, where none is used. If its folders are problems with their"
          + " solutions, 'nightsolve run --solutions' checks them; for a class, give the tests a"
          + " folder of their own";
    }
    return start + "a test is a pair of files such as 1.in and 1.ans";
  }

  /**
   * A student's own input.txt is no test, even if the submissions lie in the tests' folder. Nor is
   * one of the starter code.
   */
  private Predicate<String> amongSubmissions(List<Submission> all) {
    Path root = Folders.realPath(testInputs.root);
    List<String> folders =
        Stream.concat(
                Stream.ofNullable(options.starter()).map(Folders::realPath),
                all.stream()
                    .flatMap(submission -> submission.files().values().stream())
                    .flatMap(entry -> Stream.ofNullable(Roster.realPath(entry))))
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
    return inputs.root;
  }

  /** What no program may see. */
  Stream<Path> secrets() {
    return Stream.concat(ours.stream(), inputs.realPaths().stream().map(Path::of));
  }

  GradeOptions options() {
    return options;
  }

  Roster roster() {
    return roster;
  }

  List<Submission> submissions() {
    return submissions;
  }

  List<ReadProblem> problems() {
    return problems;
  }

  /** The files that are neither a test nor part of a submission. */
  List<Unchecked> skipped() {
    List<Unchecked> skipped = new ArrayList<>();
    problems.forEach(problem -> skipped.addAll(problem.skipped()));
    roster
        .skipped()
        .forEach(
            (path, reason) ->
                skipped.add(new Unchecked(path, reason, null, Unchecked.Kind.NO_TEST)));
    return skipped;
  }

  /** For a row's path, which with several problems ends in the problem's name. */
  boolean leavesOut(String path) {
    return filter.leavesOut(path)
        || (options.several()
            && !testFilter.includesAll()
            && problems.stream()
                .noneMatch(problem -> path.endsWith("/" + problem.problem().name())));
  }

  boolean leavesOutTest(String path) {
    return testFilter.leavesOut(path);
  }

  /**
   * Whether it is only some of a class: one submission, or those that {@code --include} matches.
   */
  boolean isPart() {
    return submissions.size() == 1 || !filter.includesAll();
  }

  /** Lists each path as a submission, a sample or a test, or with why it is none. */
  public void dryRun(Consumer<List<String>> lines) {
    submissions.forEach(submission -> lines.accept(List.of(submission.name(), "submission")));
    for (ReadProblem problem : problems) {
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
      problem.faults().forEach(row -> lines.accept(row.listed()));
    }
    skipped().forEach(file -> lines.accept(file.listed()));
  }

  @Override
  public void close() {
    roster.close();
    reader.close();
  }
}
