package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.format.folder.Settings;
import org.nightsolve.internal.format.folder.TestCase;
import org.nightsolve.internal.format.folder.Walk;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.TestFolder;
import org.nightsolve.internal.row.Unchecked;

/**
 * The submissions and the tests of one command, found before anything is built. Neither is taken
 * for the other where one lies in the other's folder. Close it after the last read.
 */
public final class Assignment implements AutoCloseable {
  private final List<Path> given;
  private final Inputs testInputs;
  private final PathFilter filter;
  private final PathFilter testFilter;
  private final Set<Path> notSubmissions = new HashSet<>();
  private final Roster roster;
  private final List<Walk> walks = new ArrayList<>();
  private final Set<Unchecked> skipped = new LinkedHashSet<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private final String name;
  private final List<Submission> submissions;
  private final TestSet tests;

  /**
   * Fails unless there is a submission and a test to score.
   *
   * @param filter its includes narrow the submissions or the tests, whichever they match
   * @param checker its source, which is no submission; null if there is none
   */
  public Assignment(
      List<Path> given,
      Path testFolder,
      @Nullable Path checker,
      Path output,
      PathFilter filter,
      Languages languages) {
    this.given = given;
    this.testInputs = new Inputs(List.of(testFolder));
    this.name =
        Archives.stem(String.valueOf(testFolder.toAbsolutePath().normalize().getFileName()));
    Stream.of(testFolder, checker, output)
        .filter(Objects::nonNull)
        .map(Assignment::real)
        .forEach(notSubmissions::add);
    if (given.stream().map(Assignment::real).anyMatch(real(output)::equals)) {
      throw new CommandException(
          ExitCode.USAGE,
          "the output folder " + output + " holds the submissions; choose another with -o");
    }
    roster = new Roster(languages, notSubmissions);
    for (Path argument : given) {
      roster.add(argument, given.size() == 1);
    }
    List<Submission> all = roster.submissions();
    PathFilter excludes = new PathFilter(List.of(), filter.excludeGlobs());
    boolean narrowsClass = all.stream().anyMatch(one -> filter.includes(one.name()));
    this.filter = narrowsClass ? filter : excludes;
    submissions = all.stream().filter(one -> !leavesOut(one.name())).toList();
    if (submissions.isEmpty()) {
      throw new CommandException(
          ExitCode.NO_INPUT,
          "no submission was found in "
              + given.stream().map(Path::toString).collect(Collectors.joining(", "))
              + (all.isEmpty()
                  ? "; each source file, subfolder or archive in it would be one"
                  : " that --exclude lets through"));
    }
    List<TestCase> found = findTests(filter, output, all);
    boolean forClassOnly = found.isEmpty() && narrowsClass && !filter.includeGlobs().isEmpty();
    testFilter = forClassOnly ? excludes : filter;
    tests = TestSet.of(forClassOnly ? findTests(excludes, output, all) : found, name);
    requireTests(testFolder);
    roster
        .skipped()
        .forEach(
            (path, reason) ->
                skipped.add(new Unchecked(path, reason, null, Unchecked.Kind.NO_TEST)));
    notes.addAll(roster.notes());
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      return path.toAbsolutePath().normalize(); // The output folder may not be there yet.
    }
  }

  private List<TestCase> findTests(PathFilter wanted, Path output, List<Submission> all) {
    // A student's own input.txt is no test, even if the submissions lie in the tests' folder.
    Path root = real(testInputs.root());
    List<String> theirs = new ArrayList<>();
    for (Submission submission : all) {
      Path file = submission.entry().file();
      Path place = file == null ? null : real(file);
      if (place != null && place.startsWith(root) && !place.equals(root)) {
        theirs.add(root.relativize(place) + "/");
      }
    }
    List<TestCase> found = new ArrayList<>();
    Walk walk = new Walk(testInputs, wanted, null, output);
    walks.add(walk);
    walk.requireOutputApart();
    walk.run(
        new Walk.Visitor() {
          @Override
          public void testCase(TestCase test) {
            if (theirs.stream().noneMatch((test.path() + "/")::startsWith)) {
              found.add(test);
            }
          }

          @Override
          public void skipped(Unchecked file) {
            skipped.add(
                file.reason().equals(Walk.CLOSED)
                    ? new Unchecked(
                        file.path(),
                        "an archive among the tests; unpack it, or give it as --tests",
                        file.owner(),
                        file.kind())
                    : file);
          }
        });
    return found;
  }

  private void requireTests(Path folder) {
    if (tests.scored().isEmpty()) {
      String hint =
          tests.unusable().stream()
              .findFirst()
              .map(row -> Printable.escape(row.path()) + ": " + row.outcomes().get(0).message())
              .orElse("a test is a pair of files such as 1.in and 1.ans");
      throw new CommandException(
          ExitCode.NO_INPUT, "no test to score was found in " + folder + "; " + hint);
    }
  }

  /** The real paths of the submissions' arguments and of the tests, sorted. */
  List<String> inputs() {
    return Stream.concat(new Inputs(given).realPaths().stream(), testInputs.realPaths().stream())
        .distinct()
        .sorted()
        .toList();
  }

  Path root() {
    return new Inputs(given).root();
  }

  /** That of the tests' folder. */
  String name() {
    return name;
  }

  List<Submission> submissions() {
    return submissions;
  }

  TestSet tests() {
    return tests;
  }

  /** Each submission's folder by its name. A class without an owner has that of the tests. */
  Map<String, TestFolder> folders() {
    String testsOwner = testsOwner();
    Map<String, TestFolder> folders = new HashMap<>();
    for (Submission submission : submissions) {
      TestFolder own = submission.folder();
      folders.put(
          submission.name(),
          own.owner() == null
              ? new TestFolder(own.path(), testsOwner, own.known(), own.describedBy())
              : own);
    }
    return folders;
  }

  /** The rows of what is invalid beside the submissions: tests, and {@code testset.toml} files. */
  List<FileResult> invalidRows() {
    List<FileResult> rows = new ArrayList<>(tests.unusable());
    for (Settings.Fault fault : roster.faults()) {
      if (rows.stream().noneMatch(row -> row.path().equals(fault.path()))) {
        rows.add(TestSet.invalidRow(fault.path(), TestFolder.ROOT, name, fault.cause()));
      }
    }
    return rows;
  }

  /** The real paths of the tests, the checker and the output folder. */
  Set<Path> notSubmissions() {
    return notSubmissions;
  }

  /** The files that are neither a test nor part of a submission, and why. */
  Set<Unchecked> skipped() {
    return skipped;
  }

  Set<String> notes() {
    return notes;
  }

  private @Nullable String testsOwner() {
    return Settings.of(testInputs.entries().get(0)).folder().owner();
  }

  boolean leavesOut(String path) {
    return filter.leavesOut(path);
  }

  boolean leavesOutTest(String path) {
    return testFilter.leavesOut(path);
  }

  @Override
  public void close() {
    roster.close();
    walks.forEach(Walk::close);
  }
}
