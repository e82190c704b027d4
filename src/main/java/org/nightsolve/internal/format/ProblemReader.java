package org.nightsolve.internal.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.FileBytes;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.format.folder.FolderProblem;
import org.nightsolve.internal.format.folder.FoundTest;
import org.nightsolve.internal.format.folder.Testset;
import org.nightsolve.internal.format.folder.Walk;
import org.nightsolve.internal.format.icpc.PackageException;
import org.nightsolve.internal.format.icpc.PackageReader;
import org.nightsolve.internal.format.icpc.ProblemPackage;
import org.nightsolve.internal.problem.Resolver;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Subject;
import org.nightsolve.internal.row.TestFolder;
import org.nightsolve.internal.row.Unchecked;

/**
 * Reads the one problem that a path holds, in whichever format it is. A further format gets its
 * case in {@link #read}. Close the reader after the last test is read.
 */
public final class ProblemReader implements AutoCloseable {
  private final Resolver resolver;
  private final Languages languages;
  private final Path output;
  private final List<Walk> walks = new ArrayList<>();

  /** {@code output} is the folder of the reports, which is passed over. */
  public ProblemReader(Resolver resolver, Languages languages, Path output) {
    this.resolver = resolver;
    this.languages = languages;
    this.output = output;
  }

  /** All that a walk finds. */
  private static final class Found implements Walk.Visitor {
    final List<FoundTest> tests = new ArrayList<>();
    final List<Unchecked> skipped = new ArrayList<>();
    final Map<Entry, Testset> packages = new LinkedHashMap<>();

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
    public void problemPackage(Entry folder, Testset testset) {
      packages.put(folder, testset);
    }
  }

  /**
   * {@code foreign} tells the paths that are no tests, whatever their names. The problem may have
   * no test.
   */
  public ReadProblem read(Path path, PathFilter filter, Predicate<String> foreign) {
    Inputs inputs = new Inputs(List.of(path));
    String name = Archives.stem(String.valueOf(path.toAbsolutePath().normalize().getFileName()));
    Walk walk =
        new Walk(inputs, filter, null, output, Walk.Option.PACKAGES).readingPrograms(languages);
    walks.add(walk);
    walk.requireOutputApart();
    Found found = new Found();
    walk.run(found);
    found.tests.removeIf(test -> foreign.test(test.path()));
    found.packages.keySet().removeIf(folder -> foreign.test(folder.path()));
    if (found.packages.isEmpty()) {
      return ofFolder(name, Testset.of(inputs.entries().get(0)).folder(), found);
    } else if (found.packages.size() > 1
        || found.tests.stream().anyMatch(test -> test.answer() != null)) {
      throw new CommandException(
          ExitCode.USAGE,
          path
              + " holds more than one problem, such as the package "
              + found.packages.keySet().iterator().next().path()
              + "; give one of them");
    }
    Map.Entry<Entry, Testset> only = found.packages.entrySet().iterator().next();
    try {
      return ofPackage(
          name, PackageReader.read(only.getKey(), resolver), only.getValue().folder(), filter);
    } catch (PackageException e) {
      throw new CommandException(
          ExitCode.NO_INPUT, "the package " + path + " cannot be used: " + e.getMessage());
    }
  }

  private ReadProblem ofFolder(String name, TestFolder folder, Found found) {
    List<FileResult> tests = new ArrayList<>();
    List<FileResult> faults = new ArrayList<>();
    Map<FoundTest, TestCase> usable = new LinkedHashMap<>();
    for (FoundTest test : found.tests) {
      TestCase resolved = test.resolved(resolver);
      FileResult row =
          test.invalid() != null
              ? FileResult.invalid(test.path(), test.folder(), name, test.invalid().diagnostic())
              : facts(resolved, test.folder(), name);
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
        folder,
        tests,
        faults,
        found.skipped,
        found.tests.stream()
            .flatMap(test -> test.testset().ignoredPrograms().stream())
            .distinct()
            .toList());
  }

  private static ReadProblem ofPackage(
      String name, ProblemPackage read, TestFolder folder, PathFilter filter)
      throws PackageException {
    read.requireJudgeable();
    List<FileResult> rows = new ArrayList<>();
    read.cases().stream()
        .filter(test -> test.purpose().isJudged() && !filter.leavesOut(test.test().path()))
        .forEach(test -> rows.add(facts(test.test(), folder, name)));
    read.brokenFiles()
        .forEach(
            (path, why) -> {
              if (path.matches("(?s)data/(sample|secret)/.*") && !filter.leavesOut(path)) {
                rows.add(FileResult.invalid(path, folder, name, why));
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
        read.problem().without(test -> !usable.contains(test.path())),
        true,
        folder,
        tests,
        rows,
        List.of(),
        List.of());
  }

  /** A test's facts and no outcome; or its row, if it cannot be used. */
  private static FileResult facts(TestCase test, TestFolder folder, String name) {
    InvalidInputException invalid =
        InvalidInputException.missingAnswer().reworded("no answer file goes with it");
    String reading = "";
    try {
      if (test.answer() != null || test.settings().find(Settings.INTERACTOR) != null) {
        Subject.Test subject = test.subject("");
        FileBytes.refusePointer(test.input());
        reading = "its answer file " + subject.answerPath() + " ";
        test.expected().sha256();
        FileBytes.refusePointer(test.expected());
        return new FileResult(test.path(), folder, name, subject, List.of(), List.of());
      }
    } catch (IOException e) {
      invalid = InvalidInputException.unreadable(e);
    }
    return FileResult.invalid(
        test.path(), folder, name, invalid.diagnostic().withMessage(reading + invalid.reason()));
  }

  @Override
  public void close() {
    walks.forEach(Walk::close);
  }
}
