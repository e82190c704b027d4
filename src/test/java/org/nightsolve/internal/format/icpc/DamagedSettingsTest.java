package org.nightsolve.internal.format.icpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.format.icpc.WrittenPackage.NEW;

import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.Mutations;
import org.nightsolve.internal.problem.Glob;

/** Any damage to a package's settings ends in a package, or in a fault that names its file. */
class DamagedSettingsTest {
  private static final Map<String, String> RECENT =
      new TreeMap<>(
          Map.of(
              "problem.yaml",
                  NEW
                      + """
                      type: [scoring]
                      credits: {authors: [A]}
                      license: cc0
                      languages: [c]
                      limits: {time_limit: 2, time_resolution: 0.5, memory: 64, code: 9, compilation_time: 9, time_multipliers: {ac_to_time_limit: 2}}
                      constants: {a: 1, b: {value: 2, tex: x}}
                      """,
              "data/secret/g/test_group.yaml",
                  "max_score: 100\n"
                      + "score_aggregation: min\n"
                      + "require_pass: sample\n"
                      + "output_validator_args: [float_tolerance, '{{a}}']\n"
                      + "input_validator_args: {v: [x]}\n",
              "data/secret/g/1.yaml", "args: [a]\nfull_feedback: true\n",
              "submissions/submissions.yaml",
                  "accepted/*.{c,py}:\n"
                      + "  entrypoint: a.c\n"
                      + "  score: [1, 100]\n"
                      + "  secret/*g*:\n"
                      + "    permitted: [AC]\n"
                      + "    use_for_time_limit: lower\n"));
  private static final Map<String, String> LEGACY =
      new TreeMap<>(
          Map.of(
              "problem.yaml",
                  "type: scoring\n"
                      + "validator_flags: float_tolerance 1e-6\n"
                      + "grading: {objective: min}\n"
                      + "limits: {time_multiplier: 3, time_safety_margin: 2, output: 8}\n",
              "data/secret/g/testdata.yaml",
                  "on_reject: continue\n"
                      + "range: 0 +inf\n"
                      + "accept_score: 2\n"
                      + "grader_flags: min\n"
                      + "input_validator_flags: {name: v, flags: x}\n",
              "domjudge-problem.ini", "timelimit = '2'\n"));

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void endsInAPackageOrAFault(boolean legacy, @TempDir Path folder) throws Exception {
    Map<String, String> sound = legacy ? LEGACY : RECENT;
    WrittenPackage written = new WrittenPackage(folder).settings("").tests("secret/g/1");
    for (Map.Entry<String, String> file : sound.entrySet()) {
      written.file(file.getKey(), file.getValue());
    }
    assertThat(written.findings()).isEmpty();
    Random random = new Random(1);
    int read = 0;
    for (int i = 0; i < 250; i++) {
      for (Map.Entry<String, String> file : sound.entrySet()) {
        written.file(file.getKey(), Mutations.of(file.getValue(), random));
        try {
          read += written.read().cases().size();
        } catch (PackageException e) {
          assertThat(e).hasMessageFindingMatch("\\.yaml|\\.ini|data/");
        }
        written.file(file.getKey(), file.getValue());
      }
    }
    assertThat(read).isPositive();
  }

  @Test
  void aPatternMatchesAsItsRegularExpressionWould() {
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      String pattern = word(random, "a", "b", "/a", "*a", "*b", "{a,b*,}", "{a{b,/b},b}");
      String path = word(random, "a", "b", "/a", "/b");
      String regex =
          pattern.replace("*", "[^/]*").replace('{', '(').replace('}', ')').replace(',', '|');

      assertThat(Glob.of(pattern).matches(path))
          .as(pattern + " on " + path)
          .isEqualTo(path.matches(regex));
      assertThat(Glob.of(pattern).covers(path))
          .as(pattern + " on " + path)
          .isEqualTo(path.matches(regex + "(/.*)?"));
    }
    assertThat(Glob.of("*a".repeat(100) + "b").matches("a".repeat(250))).isFalse();
  }

  private static String word(Random random, String... pieces) {
    return random
        .ints(1 + random.nextInt(5), 0, pieces.length)
        .mapToObj(i -> pieces[i])
        .collect(Collectors.joining());
  }
}
