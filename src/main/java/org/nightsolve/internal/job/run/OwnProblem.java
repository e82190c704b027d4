package org.nightsolve.internal.job.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.format.folder.FoundTest;
import org.nightsolve.internal.format.folder.OwnSolutions;
import org.nightsolve.internal.format.icpc.PackageException;
import org.nightsolve.internal.format.icpc.PackageReader;
import org.nightsolve.internal.format.icpc.ProblemPackage;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.Resolver;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Solution;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.verdict.TimeLimits;

/**
 * A problem that is none of the four, with the solutions by which its tests are checked.
 *
 * @param path of its folder, as reported
 * @param packaged its tests by their reported paths, if it is an ICPC package, whose own settings
 *     then hold
 */
record OwnProblem(String path, OwnSolutions solutions, @Nullable Map<String, TestCase> packaged) {

  static OwnProblem named(Entry folder, List<Source> solutions) {
    return new OwnProblem(folder.shownPath(), new OwnSolutions(solutions, true, null, null), null);
  }

  static OwnProblem in(Entry folder, Resolver resolver, Languages languages) {
    if (!PackageReader.isPackage(folder)) {
      return new OwnProblem(folder.shownPath(), OwnSolutions.in(folder, languages), null);
    }
    String prefix = folder.prefix();
    try {
      ProblemPackage read = PackageReader.read(folder, resolver);
      read.requireJudgeable();
      // Only verify validates inputs. These solutions would fit a derived limit anyway.
      Problem problem = read.problem().with(Settings.VALIDATORS, List.of());
      problem =
          TimeLimits.isDerived(problem)
              ? problem.with(Settings.TIME_LIMIT, TimeLimits.PROVISIONAL)
              : problem;
      List<Source> accepted = new ArrayList<>();
      for (Solution solution : problem.accepted()) {
        accepted.add(
            new Source(
                prefix + solution.source().path(),
                problem.withIncludes(solution.source(), languages).code()));
      }
      return new OwnProblem(
          folder.shownPath(),
          new OwnSolutions(accepted, true, null, null),
          problem.tests().stream()
              .collect(Collectors.toMap(test -> prefix + test.path(), test -> test)));
    } catch (PackageException | IOException e) {
      return new OwnProblem(
          folder.shownPath(),
          new OwnSolutions(List.of(), true, "its package cannot be used: " + e.getMessage(), null),
          null);
    }
  }

  /** Null for a package's input that submissions are not run on. */
  @Nullable TestCase test(FoundTest found, Resolver resolver) {
    return packaged != null ? packaged.get(found.path()) : found.resolved(resolver);
  }

  /**
   * A program may also open the test by its path from the program's own folder, or from the
   * problem's.
   */
  TestCase forSolution(TestCase test, Source solution) {
    Stream<String> paths =
        Stream.of(PathParts.folder(solution.path()), path.equals(".") ? "" : path + "/")
            .filter(test.path()::startsWith)
            .map(folder -> test.path().substring(folder.length()));
    return packaged != null
        ? test
        : test.with(
            Settings.INPUT_NAMES,
            Stream.concat(test.settings().get(Settings.INPUT_NAMES).stream(), paths)
                .distinct()
                .toList());
  }
}
