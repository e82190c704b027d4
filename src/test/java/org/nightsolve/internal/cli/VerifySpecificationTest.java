package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.format.icpc.WrittenPackage.NEW;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.exec.Tools;
import org.nightsolve.internal.format.icpc.WrittenPackage;

/** The format's rules on what programs find, may do and must get. */
class VerifySpecificationTest extends PackageWorkspace {
  private static final String TWICE = "return got == 1 && n == 2 * in ? 42 : 43;";

  @Test
  void printsEveryWarningByNameAndInWords() throws IOException {
    WrittenPackage written =
        sound("p", "type: scoring\nlicense: bananas\nuuid: M")
            .file("data/testdata.yaml", "range: 0 100")
            .file("data/secret/2.ans", "4\r\n");
    test(written, "secret/1 (copy)", 4);

    Finished run = verify("--reports", "junit");

    assertThat(run.exitCode()).isZero();
    assertThat(row("p/problem.yaml", "warnings"))
        .isEqualTo("lax-validator below-full-score bad-name bad-metadata file-form no-sample");
    for (String text : List.of(run.out(), Files.readString(latest("junit.xml")))) {
      assertThat(text)
          .contains(
              "lax-validator: the input validators accept",
              "below-full-score: submissions/accepted/right.c scores 4",
              "bad-name: data/secret/1 (copy).ans",
              "problem.yaml:2: license must be one of",
              "uuid is no UUID",
              "2.ans has CRLF",
              "no-sample: ");
    }
  }

  @Test
  void aTidyPackagePassesUnderStrict() throws IOException {
    test(
        sound("p", NEW)
            .file("input_validators/form.ctd", "INT(1, 9) NEWLINE")
            .file("output_validator/v.c", checker(TWICE)),
        "sample/1",
        4);

    assertThat(verify("--strict").exitCode()).as(results("message").toString()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", NEW, NEW + "allow_file_writing: true"})
  void programsFindTheFilesThatTheFormatPromises(String yaml) throws IOException {
    String validators = yaml.isEmpty() ? "output_validators/" : "output_validator/";
    WrittenPackage written =
        sound("p", yaml.isEmpty() ? "validation: custom" : yaml)
            .file("include/c/factor.txt", "2")
            .file(
                "submissions/accepted/right.c",
                c(
                    "long by; fscanf(fopen(\"factor.txt\", \"r\"), \"%ld\", &by); printf(\"%ld\","
                        + " fopen(\"right.c\", \"r\") ? by * n : 0);"))
            .file(validators + "v.c", "#include \"lib.h\"\n")
            .file(
                validators + "lib.h",
                checker("if (!fopen(\"right.c\", \"r\")) return 43; " + TWICE))
            .file("input_validators/loose.c", "#include \"lib.h\"\n")
            .file("input_validators/lib.h", VALIDATOR)
            .file("input_validators/made/build", "#!/bin/sh\r\ncc -o made v.c\r\n")
            .file("input_validators/made/v.c", VALIDATOR);
    Files.createSymbolicLink(
        written.folder().resolve("input_validators/made/run"), Path.of("made"));
    test(written, "sample/1", 4);

    assertThat(verify().exitCode()).as(failures("message").toString()).isZero();
  }

  @Test
  void theNewFormatForbidsFilesAndCountsStandardError() throws IOException {
    Tools.needsIsolation();
    String writer = c("printf(\"%ld\", fopen(\"scratch\", \"w\") ? 2 * n : 0);");
    String chatty =
        c("for (int i = 0; i < 200; i++) fprintf(stderr, \"%9999d\", i); printf(\"%ld\", 2 * n);");
    Map.of("allowed", NEW + "allow_file_writing: true\n", "new", NEW, "old", "")
        .forEach(
            (name, yaml) ->
                Uncheck.run(
                    () ->
                        sound(name, yaml + "limits: {output: 1}")
                            .file("submissions/accepted/writer.c", writer)
                            .file("submissions/accepted/chatty.c", chatty)));

    verify();

    assertThat(failures("answer"))
        .containsExactly(
            "allowed/submissions/accepted/chatty.c mismatch OLE",
            "new/submissions/accepted/chatty.c mismatch OLE",
            "new/submissions/accepted/writer.c mismatch WA");
  }

  @Test
  void languagesAndTheLimitsOnABuildHoldInGradeToo() throws IOException {
    Tools.needs("g++");
    Path folder =
        sound("p", NEW + "languages: [c]").file("submissions/accepted/other.cpp", RIGHT).folder();
    sound("small", NEW + "limits: {compilation_memory: 1}");

    verify();
    assertThat(row("p/submissions/accepted/other.cpp", "code", "message"))
        .isEqualTo("compile-error it is in C++, and the problem's languages are c");
    assertThat(row("small/submissions/accepted/right.c", "message")).contains("too much memory");
    Finished.nightsolve(
        "grade",
        folder.resolve("submissions/accepted/other.cpp"),
        "--tests",
        folder,
        "-o",
        output());
    assertThat(results("answer")).containsExactly("CE");
  }

  @Test
  void onlyTheNewFormatRunsOnAfterTheFirstFailure() throws IOException {
    String crashesLater = c("if (n == 3) abort(); printf(\"%ld\", n + 1);");
    sound("new", NEW).file("submissions/wrong_answer/a.c", crashesLater);
    sound("old", "").file("submissions/wrong_answer/a.c", crashesLater);

    verify();

    assertThat(failures("answer")).containsExactly("new/submissions/wrong_answer/a.c mismatch RTE");
  }

  @Test
  void aScoreWhereNoneMayStandIsAJudgeError() throws IOException {
    sound("passfail", NEW)
        .file("output_validator/v.c", checker("say(\"score.txt\", \"1\"); " + TWICE));
    sound("rejected", NEW + "type: scoring")
        .file("output_validator/v.c", checker("say(\"score.txt\", \"1\"); " + TWICE))
        .file("submissions/wrong_answer/wrong.c", WRONG_FROM_2);

    verify();

    assertThat(failures("code"))
        .containsExactly(
            "passfail/submissions/accepted/right.c error judge-error",
            "rejected/submissions/wrong_answer/wrong.c error judge-error");
  }

  @Test
  void aGroupThatIsSkippedIsNotAccepted() throws IOException {
    WrittenPackage written =
        bare("p", NEW + "type: scoring")
            .file("data/secret/a/test_group.yaml", "max_score: 50")
            .file("data/secret/b/test_group.yaml", "max_score: 50\nrequire_pass: secret/a")
            .file("submissions/rejected/wrong.c", WRONG_FROM_2)
            .file("submissions/submissions.yaml", "rejected/*: {secret/b: {permitted: [AC]}}");
    test(written, "secret/a/1", 2);
    test(written, "secret/b/1", 1);

    verify();

    assertThat(failures("message"))
        .singleElement()
        .asString()
        .contains("requires a pass on secret/a");
  }

  @Test
  void aLegacyGroupChoosesItsOutputValidatorByName() throws IOException {
    sound("p", "validation: custom")
        .file("output_validators/never.c", checker("return 43;"))
        .file("output_validators/twice.c", checker("if (argc != 5) return 1; " + TWICE))
        .file("data/testdata.yaml", "output_validator_flags: {name: twice, flags: one}");

    assertThat(verify().exitCode()).as(failures("message").toString()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          data/secret/a/b/test_group.yaml | '' | invalid | only the folders directly in data/secret
          data/secret/a/test_group.yaml | '' | invalid | both groups and tests outside them
          data/secret/test_group.yaml | 'max_score: 5' | invalid | max_score is only for scoring problems
          data/secret/test_group.yaml | 'static_validation_score: 5' | invalid | needs a static_validator/
          data/secret/1/x.txt | '' | invalid | a folder with the name of a test
          problem.yaml | 'limits: {time_limit: 1.5}' | invalid | no multiple of time_resolution
          problem.yaml | 'name: Again' | pass | problem.yaml:4: name is given twice
          problem.yaml | 'license: cc0' | pass | needs a rights_owner
          problem.yaml | 'languages: [c, klingon]' | pass | a code that the format does not know
          submissions/submissions.yaml | 'accepted/*: {entrypoint: rihgt.c}' | pass | "rihgt.c" is nowhere in
          answer_validators/a.ctd | '' | pass | answer_validators/ is no folder of the format
          """)
  void whatTheFormatForbidsIsARowOrAWarning(String path, String text, String status, String cause)
      throws IOException {
    sound("p", NEW)
        .file(path, path.equals("problem.yaml") ? NEW + text : text)
        .file("data/secret/a/b/1.in", "7\n")
        .file("data/secret/a/b/1.ans", "14\n");

    verify();

    assertThat(row("p/problem.yaml", "status", "message")).startsWith(status).contains(cause);
  }
}
