package org.nightsolve.internal.format.icpc;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.row.Diagnostic;

/**
 * A package as read, whatever its version of the format.
 *
 * @param data the tests that submissions meet: those of sample and secret that have an answer
 * @param cases every input below {@code data/}, those that test the validators too
 * @param brokenFiles why files below {@code data/} are no test case, by their paths
 * @param includes the files added to submissions, by language or under {@code default}
 */
public record ProblemPackage(
    PackageSettings settings,
    TestGroup data,
    List<PackageCase> cases,
    Map<String, Diagnostic> brokenFiles,
    List<PackageProgram> inputValidators,
    List<PackageProgram> outputValidators,
    @Nullable PackageProgram grader,
    List<ExampleSubmission> submissions,
    Map<String, Map<String, Content>> includes,
    List<Finding> findings) {

  /** A submission's files with those that the package adds for its language, which win. */
  public Map<String, Content> withIncludes(PackageProgram submission, String language) {
    Map<String, Content> files = new TreeMap<>(submission.files());
    files.putAll(includes.getOrDefault(language, includes.getOrDefault("default", Map.of())));
    return files;
  }

  /** The score that cannot be bettered; infinite where the package names none. */
  public double bestScore() {
    return settings.minimize() ? data.rules().range().min() : data.rules().range().max();
  }
}
