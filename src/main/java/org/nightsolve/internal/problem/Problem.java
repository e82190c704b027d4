package org.nightsolve.internal.problem;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.exec.Sources;

/**
 * A problem, as a format has read it. Limits, checkers and validators are in its tests' settings.
 *
 * @param scored whether its groups give points. If not, a score is the percentage of tests passed
 * @param includes files that are added to programs, by language code or under {@code default}
 */
public record Problem(
    String name,
    Group top,
    boolean scored,
    Timing timing,
    List<Solution> solutions,
    Map<String, Map<String, Content>> includes) {

  public List<Solution> accepted() {
    return solutions.stream().filter(Solution::isAccepted).toList();
  }

  public List<TestCase> tests() {
    return top.tests();
  }

  /** Those of its first test, for what a problem has once, such as the interpreter. */
  public Settings settings() {
    return top.tree()
        .flatMap(group -> group.parts().stream())
        .filter(TestCase.class::isInstance)
        .map(test -> ((TestCase) test).settings())
        .findFirst()
        .orElse(Settings.NONE);
  }

  /** The programs without which no verdict can be given: checkers, interactors and graders. */
  public List<Source> checkers() {
    return Stream.concat(
            tests().stream().flatMap(test -> test.settings().checkers().stream()),
            top.tree()
                .flatMap(
                    group ->
                        Stream.ofNullable(
                            group.scoring() instanceof Scoring.Legacy legacy
                                ? legacy.grader()
                                : null)))
        .distinct()
        .toList();
  }

  public <T> Problem with(Settings.Key<T> key, T value) {
    return withTests(test -> Stream.of(test.with(key, value)));
  }

  public Problem without(Predicate<TestCase> dropped) {
    return withTests(test -> Stream.of(test).filter(dropped.negate()));
  }

  public Problem withSolutions(List<Solution> others) {
    return new Problem(name, top, scored, timing, others, includes);
  }

  private Problem withTests(Function<TestCase, Stream<TestCase>> change) {
    return new Problem(name, top.flatMap(change), scored, timing, solutions, includes);
  }

  /** A program with the files that are added for its language, which win over its own. */
  public Source withIncludes(Source program, Languages languages) throws IOException {
    Sources own = program.code();
    String language =
        includes.isEmpty()
            ? null
            : own.language() != null
                ? own.language()
                : languages.of(own).flatMap(row -> row.codes().stream().findFirst()).orElse(null);
    if (language == null) {
      return program;
    }
    Map<String, Content> added =
        includes.getOrDefault(language, includes.getOrDefault("default", Map.of()));
    Map<String, Content> files = new TreeMap<>(own.files());
    files.putAll(added);
    // A lone file stays the main one, unless the problem brings a driver.
    boolean lone =
        own.files().size() == 1
            && added.keySet().stream()
                .noneMatch(file -> PathParts.stem(file).matches("(?i)main|__main__"));
    String entry =
        own.entry() == null && lone ? own.files().keySet().iterator().next() : own.entry();
    return new Source(program.path(), Sources.of(files).withLanguage(language).withEntry(entry));
  }

  /** Changes with any input or answer file. */
  public String testsHash() throws IOException {
    List<String> hashes = new ArrayList<>();
    for (TestCase test : tests()) {
      hashes.add(test.input().sha256() + test.expected().sha256());
    }
    return Fingerprint.of(hashes);
  }
}
