package org.nightsolve.internal.format.icpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nightsolve.internal.format.icpc.WrittenPackage.NEW;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.problem.Check;
import org.nightsolve.internal.problem.Glob;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Tolerance;

class PackageReaderTest {
  @TempDir Path scratch;

  private WrittenPackage with(String yaml) throws IOException {
    return new WrittenPackage(scratch.resolve("p")).settings(yaml).tests("secret/1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          name: x\\nlimits:\\n  memory: lots | problem.yaml:3: memory is "lots", which is not a number
          limits:\\n  time_multiplier: 0 | problem.yaml:2: time_multiplier must be above 0
          name: x\\n\\ttype: scoring | problem.yaml:2: not YAML:
          limits: 3 | problem.yaml:1: limits must hold keys with values
          type: scored | problem.yaml:1: type has "scored", which is none of
          type: [pass-fail, scoring] | problem.yaml:1: type cannot be both
          grading: {objective: most} | problem.yaml:1: objective is "most", but must be one of max, min
          problem_format_version: 2031-01 | problem_format_version "2031-01" is not supported
          """)
  void errorsNameFileLineAndCause(String yaml, String message) {
    assertThatThrownBy(() -> with(yaml.translateEscapes()).read()).hasMessageContaining(message);
  }

  @Test
  void argumentsStayAsWrittenAndComeFromTheNearestFile() throws Exception {
    List<PackageCase> cases =
        with(NEW + "constants: {max: {value: 010, word: ten}}")
            .tests("secret/2")
            .file("input_validators/w.cpp", "")
            .file(
                "data/secret/test_group.yaml",
                "args: [no, 010, 1e3]\n"
                    + "input_validator_args: {v: ['{{max}}', '{{max.word}}', '{{other}}']}")
            .file("data/secret/2.yaml", "args: []")
            .read()
            .cases();
    assertThat(validatorArguments(cases.get(0), 0))
        .containsExactly("010", "ten", "{{other}}", "no", "010", "1e3");
    assertThat(validatorArguments(cases.get(1), 1)).isEmpty();
  }

  @Test
  void legacyFlagsFollowThoseOfTheProblem() throws Exception {
    PackageCase test =
        with("validator_flags: case_sensitive")
            .file(
                "data/testdata.yaml",
                "output_validator_flags: float_tolerance 1e-6\ninput_validator_flags: n=9")
            .file("data/secret/testdata.yaml", "input_validator_flags: {name: v, flags: n=3 k=1}")
            .read()
            .cases()
            .get(0);
    assertThat(test.test().settings().get(Settings.CHECK)).isEqualTo(new Check.Tokens(true, false));
    assertThat(test.test().settings().get(Settings.TOLERANCE))
        .isEqualTo(Tolerance.of(new BigDecimal("1e-6")));
    assertThat(validatorArguments(test, 0)).containsExactly("n=3", "k=1");
  }

  @Test
  void domjudgesFilesGiveTheTimeLimit() throws Exception {
    WrittenPackage written = with("").file(".timelimit", "2.5\n");
    assertThat(written.read().problem().settings().get(Settings.TIME_LIMIT)).hasMillis(2500);
    written.file("domjudge-problem.ini", "name = x\ntimelimit = '3'\n");
    assertThat(written.read().problem().settings().get(Settings.TIME_LIMIT)).hasSeconds(3);
    assertThat(written.file("problem.yaml", NEW + "limits: {time_limit: 1}").findings())
        .containsExactly(
            "bad-package problem.yaml:4: time_limit is 1, but domjudge-problem.ini has 3");
  }

  @Test
  void whatIsLeftOutIsNamed() throws Exception {
    WrittenPackage written =
        with("name: x\ncolour: red")
            .tests("extra/1")
            .file("data/secret/test_group.yaml", "")
            .file("submissions/runtime_error/x.c", "")
            .file("submissions/loose.c", "")
            .file("submissions/accepted/a.c.bin", "")
            .file("submissions/accepted/.b.c", "");
    Files.createDirectory(scratch.resolve(".git"));
    Files.createSymbolicLink(
        written.folder().resolve("input_validators/w.py"),
        Files.createFile(scratch.resolve("w.py")));
    assertThat(written.findings())
        .containsExactlyInAnyOrder(
            "unknown-key problem.yaml:2: colour is not a known key",
            "unknown-folder data/extra is no folder of the format, and is left out",
            "unknown-key data/secret/test_group.yaml is not read: this version of the format has"
                + " testdata.yaml",
            "link-outside input_validators/w.py is a link that leaves the package",
            "unknown-folder submissions/loose.c is in no folder, and is left out",
            "unknown-folder submissions/runtime_error asks for no verdict, which leaves out 1"
                + " submission");
    assertThat(written.read().problem().solutions()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "'validation: custom', bad-package problem.yaml asks for an output validator",
    "'validation: custom multi-pass', unsupported multi-pass problems",
    "'type: submit-answer', unsupported submit-answer problems",
    "'problem_format_version: 2025-09', bad-package problem.yaml: name is missing"
  })
  void faultsThatLeaveTheRestReadable(String yaml, String finding) throws Exception {
    assertThat(with(yaml).findings().get(0)).startsWith(finding);
  }

  @Test
  void aLinkToAFolderAboveIsRefused() throws Exception {
    WrittenPackage written = with("");
    Files.createSymbolicLink(written.folder().resolve("data/secret/again"), Path.of(".."));
    assertThatThrownBy(written::read)
        .hasMessage("data/secret/again is a link to a folder that holds it");
  }

  @Test
  void groupsOfAScoringProblemMustBeWhole() throws Exception {
    WrittenPackage written =
        with(NEW + "type: scoring").tests("secret/g/1").file("data/secret/g/test_group.yaml", "");
    assertThatThrownBy(written::read).hasMessageContaining("both groups and tests");
    Files.delete(written.folder().resolve("data/secret/1.in"));
    assertThatThrownBy(written::read).hasMessageContaining("data/secret/g needs a max_score");
    written.file("data/secret/g/test_group.yaml", "max_score: 100\nrequire_pass: secret/h");
    assertThatThrownBy(written::read)
        .hasMessageContaining("test_group.yaml:2: require_pass names \"secret/h\"");
  }

  @ParameterizedTest
  @CsvSource({
    "accepted, accepted/a.py, true",
    "'*/a.{py,cpp}', wrong_answer/a.cpp, true",
    "'*.py', accepted/a.py, false",
    "accepted/a.py, accepted/a_py, false",
    "'secret/*{,1}{ 2 }', secret/g2/x, true"
  })
  void globsMatchWithinNamesAndCoverFolders(String glob, String path, boolean covers)
      throws Exception {
    assertThat(Glob.of(glob).covers(path)).isEqualTo(covers);
  }

  private static List<String> validatorArguments(PackageCase test, int validator) {
    return test.test().settings().get(Settings.VALIDATORS).get(validator).arguments();
  }

  @Test
  void aHeaderOfAnyKindBesideTheValidatorsIsNoValidator() throws Exception {
    WrittenPackage written = with("").file("input_validators/v.c", "");
    int validators = written.read().inputValidators().size();

    assertThat(written.file("input_validators/util.tpp", "").read().inputValidators())
        .hasSize(validators);
  }
}
