package org.nightsolve.internal.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Names;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.FileBytes;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.format.folder.FolderProblem;
import org.nightsolve.internal.format.folder.FoundTest;
import org.nightsolve.internal.format.folder.OwnSolutions;
import org.nightsolve.internal.format.folder.Testset;
import org.nightsolve.internal.format.folder.Walk;
import org.nightsolve.internal.format.icpc.PackageException;
import org.nightsolve.internal.format.icpc.PackageReader;
import org.nightsolve.internal.format.icpc.ProblemPackage;
import org.nightsolve.internal.problem.Expectation;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.Resolver;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Solution;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Subject;
import org.nightsolve.internal.row.TestFolder;
import org.nightsolve.internal.row.Unchecked;

/**
 * Reads the problems that a path holds, in whichever format they are. A further format gets its
 * case in {@link #of}. Close the reader after the last test is read.
 */
public final class ProblemReader implements AutoCloseable {
  private final Resolver resolver;
  private final Languages languages;
  private final Path output;
  private final boolean grades;
  private final List<Walk> walks = new ArrayList<>();

  /**
   * The output folder is passed over. For grading it may hold no test, and higher scores must be
   * better.
   */
  public ProblemReader(Resolver resolver, Languages languages, Path output, boolean grades) {
    this.grades = grades;
    this.resolver = resolver;
    this.languages = languages;
    this.output = output;
  }

  /** All that a walk finds. */
  private static final class Found implements Walk.Visitor {
    final List<FoundTest> tests = new ArrayList<>();
    final List<Unchecked> skipped = new ArrayList<>();
    final Map<Entry, Testset> packages = new LinkedHashMap<>();
    final TestFolder folder;

    Found(TestFolder folder) {
      this.folder = folder;
    }

    @Override
    public void testCase(FoundTest test) {
      tests.add(test);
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

    @Override
    public void problemPackage(Entry top, Testset testset) {
      packages.put(top, testset);
    }
  }

  /**
   * The one problem of a path, which may have no test. {@code foreign} tells the paths that are no
   * tests, whatever their names.
   */
  public ReadProblem read(Path path, PathFilter filter, Predicate<String> foreign) {
    String name = Archives.stem(String.valueOf(path.toAbsolutePath().normalize().getFileName()));
    return of(name, path, walk(path, filter, foreign, Walk.Option.PACKAGES), filter, false);
  }

  /**
   * As {@link #read}, with the solutions that a folder names or holds. A file that is at fault ends
   * the command, as it may name a checker.
   */
  public Problem readWithSolutions(Path path, Consumer<String> warnings) {
    ReadProblem read = read(path, new PathFilter(List.of(), List.of()), test -> false);
    read.warnings().forEach(warnings);
    for (FileResult fault : read.faults()) {
      if (ErrorCode.BAD_TESTSET.label().equals(fault.first().code())) {
        throw new CommandException(ExitCode.USAGE, fault.path() + ": " + fault.first().message());
      }
    }
    if (read.isPackage()) {
      return read.problem();
    }
    List<Source> named = read.problem().settings().get(Settings.SOLUTIONS);
    List<Source> solutions =
        named.isEmpty()
            ? OwnSolutions.in(new Inputs(List.of(path)).entries().get(0), languages).programs()
            : named;
    return read.problem()
        .withSolutions(
            solutions.stream()
                .map(
                    source ->
                        new Solution(
                            source, true, new Expectation(Set.of(), false, List.of(), false)))
                .toList());
  }

  /**
   * The problem of each folder, package and archive in a folder, in the order of their names. Their
   * rows' paths start from that folder.
   */
  public List<ReadProblem> readEach(Path path, PathFilter filter, Predicate<String> foreign) {
    Found all = walk(path, filter, foreign, Walk.Option.PACKAGES, Walk.Option.ARCHIVES);
    if (all.packages.keySet().stream().anyMatch(folder -> folder.path().isEmpty())
        || all.tests.stream()
            .anyMatch(test -> test.answer() != null && !test.path().contains("/"))) {
      throw new CommandException(ExitCode.USAGE, path + " is itself a problem; give it as --tests");
    }
    Map<String, Found> byFolder = new TreeMap<>(PathOrder::compare);
    Function<String, Found> of =
        inside ->
            byFolder.computeIfAbsent(PathParts.top(inside + "/"), top -> new Found(all.folder));
    all.packages.forEach(
        (folder, testset) -> of.apply(folder.path()).packages.put(folder, testset));
    List<FoundTest> shared = new ArrayList<>();
    for (FoundTest test : all.tests) {
      if (test.hasFault(ErrorCode.BAD_TESTSET) && test.path().matches("(\\.\\./)*[^/]*")) {
        shared.add(test);
      } else if (test.path().contains("/") || !test.isFile()) {
        of.apply(test.path()).tests.add(test);
      }
    }
    all.skipped.stream()
        .filter(file -> byFolder.containsKey(PathParts.top(file.path())))
        .forEach(file -> of.apply(file.path()).skipped.add(file));
    byFolder.values().forEach(found -> found.tests.addAll(0, shared));
    Map<String, String> byName = new HashMap<>();
    for (String top : byFolder.keySet()) {
      String twin = byName.put(Names.folded(Archives.stem(top)), top);
      if (twin != null) {
        throw new CommandException(
            ExitCode.USAGE,
            path
                + " holds one problem twice, as "
                + twin
                + " and "
                + top
                + "; remove or rename one");
      }
    }
    return byFolder.entrySet().stream()
        .sorted(Comparator.comparing(top -> Archives.stem(top.getKey()), PathOrder::compare))
        .map(
            top ->
                of(
                    Archives.stem(top.getKey()),
                    path.resolve(top.getKey()),
                    top.getValue(),
                    filter,
                    true))
        .toList();
  }

  private Found walk(
      Path path, PathFilter filter, Predicate<String> foreign, Walk.Option... options) {
    Inputs inputs = new Inputs(List.of(path));
    Walk walk = new Walk(inputs, filter, null, output, options).readingPrograms(languages);
    walks.add(walk);
    if (grades) {
      walk.requireOutputApart();
    }
    Found found = new Found(Testset.of(inputs.entries().get(0)).folder());
    walk.run(found);
    found.tests.removeIf(test -> foreign.test(test.path()));
    found.packages.keySet().removeIf(folder -> foreign.test(folder.path()));
    return found;
  }

  private ReadProblem of(
      String name, Path path, Found found, PathFilter filter, boolean amongOthers) {
    if (found.packages.isEmpty()) {
      return ofFolder(name, found);
    } else if (found.packages.size() > 1
        || found.tests.stream().anyMatch(test -> test.answer() != null)) {
      throw new CommandException(
          ExitCode.USAGE,
          path
              + " holds more than one problem, such as the package "
              + found.packages.keySet().iterator().next().path()
              + "; give one of them, or for grade give the folder as --problems");
    }
    Map.Entry<Entry, Testset> only = found.packages.entrySet().iterator().next();
    try {
      return ofPackage(
          name,
          PackageReader.read(only.getKey(), resolver),
          only.getValue().folder(),
          filter,
          amongOthers ? only.getKey().path() + "/" : "");
    } catch (PackageException e) {
      throw new CommandException(
          ExitCode.NO_INPUT, "the package " + path + " cannot be used: " + e.getMessage());
    }
  }

  private ReadProblem ofFolder(String name, Found found) {
    List<FileResult> tests = new ArrayList<>();
    List<FileResult> faults = new ArrayList<>();
    Map<FoundTest, TestCase> usable = new LinkedHashMap<>();
    for (FoundTest test : found.tests) {
      TestCase resolved = test.resolved(resolver);
      FileResult row =
          test.invalid() != null
              ? FileResult.invalid(test.path(), test.folder(), name, test.invalid().diagnostic())
              : facts(resolved, "", test.folder(), name);
      if (row.outcomes().isEmpty()) {
        tests.add(row);
        usable.put(test, resolved);
      } else {
        faults.add(row);
      }
    }
    return new ReadProblem(
        FolderProblem.of(
            name, List.copyOf(usable.keySet()), test -> Objects.requireNonNull(usable.get(test))),
        false,
        "",
        found.folder,
        tests,
        faults,
        found.skipped,
        found.tests.stream()
            .flatMap(test -> test.testset().ignoredPrograms().stream())
            .distinct()
            .toList());
  }

  private ReadProblem ofPackage(
      String name, ProblemPackage read, TestFolder folder, PathFilter filter, String prefix)
      throws PackageException {
    read.requireJudgeable();
    if (grades && read.settings().minimize()) {
      throw new CommandException(
          ExitCode.USAGE,
          "the package " + name + " has the objective min, so its scores cannot serve as marks");
    }
    List<FileResult> rows = new ArrayList<>();
    read.cases().stream()
        .filter(test -> test.purpose().isJudged() && !filter.leavesOut(prefix + test.test().path()))
        .forEach(test -> rows.add(facts(test.test(), prefix, folder, name)));
    read.brokenFiles()
        .forEach(
            (path, why) -> {
              if (path.matches("(?s)data/(sample|secret)/.*") && !filter.leavesOut(prefix + path)) {
                rows.add(FileResult.invalid(prefix + path, folder, name, why));
              }
            });
    List<FileResult> tests =
        rows.stream()
            .filter(row -> row.outcomes().isEmpty())
            .sorted(Comparator.comparing(FileResult::path, PathOrder::compare))
            .toList();
    Set<String> usable = tests.stream().map(FileResult::path).collect(Collectors.toSet());
    rows.removeIf(row -> row.outcomes().isEmpty());
    return new ReadProblem(
        read.problem().without(test -> !usable.contains(prefix + test.path())),
        true,
        prefix,
        folder,
        tests,
        rows,
        List.of(),
        List.of());
  }

  /** A test's facts and no outcome; or its row, if it cannot be used. */
  private static FileResult facts(TestCase test, String prefix, TestFolder folder, String name) {
    InvalidInputException invalid =
        InvalidInputException.missingAnswer().reworded("no answer file goes with it");
    String reading = "";
    try {
      if (test.answer() != null || test.isInteractive()) {
        Subject.Test subject = test.subject(prefix);
        FileBytes.refusePointer(test.input());
        reading = "its answer file " + subject.answerPath() + " ";
        test.expected().sha256();
        FileBytes.refusePointer(test.expected());
        return new FileResult(prefix + test.path(), folder, name, subject, List.of(), List.of());
      }
    } catch (IOException e) {
      invalid = InvalidInputException.unreadable(e);
    }
    return FileResult.invalid(
        prefix + test.path(),
        folder,
        name,
        invalid.diagnostic().withMessage(reading + invalid.reason()));
  }

  @Override
  public void close() {
    walks.forEach(Walk::close);
  }
}
