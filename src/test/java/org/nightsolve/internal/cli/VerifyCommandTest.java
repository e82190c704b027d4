package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.format.icpc.WrittenPackage.NEW;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.nightsolve.internal.exec.Tools;
import org.nightsolve.internal.format.icpc.WrittenPackage;

class VerifyCommandTest extends PackageWorkspace {
  @Test
  void theExamplePackagePasses() throws IOException {
    Tools.needs("python3");
    Finished run = Finished.nightsolve("verify", "docs/examples/packages/mutalisk", "-o", output());
    assertThat(run.exitCode()).as(run.out()).isZero();
    assertThat(results("problem", "answer"))
        .hasSize(12)
        .contains("mutalisk AC", "mutalisk TLE", "mutalisk WA");
    assertThat(Files.readString(latest("report.html")))
        .contains("time_limit_exceeded/no_memory.c", "time limit 1 s");
  }

  @Test
  void eachFaultIsTheRowOfItsFile() throws IOException {
    sound("p", "")
        .file("data/secret/4.in", "101\n")
        .file("data/secret/4.ans", "202\n")
        .file("data/secret/5.in", "5\n")
        .file("data/secret/6.ans", "12\n")
        .file("submissions/accepted/broken.c", "int main( {")
        .file("submissions/accepted/wrong.c", WRONG_FROM_2)
        .file("submissions/wrong_answer/right.c", RIGHT)
        .file("submissions/wrong_answer/wrong.c", WRONG_FROM_2);
    assertThat(verify().exitCode()).isEqualTo(5);
    assertThat(failures("code", "answer", "expected"))
        .containsExactly(
            "p/data/secret/4.in invalid rejected-input - -",
            "p/data/secret/5.in invalid missing-answer - -",
            "p/data/secret/6.ans invalid orphan-answer - -",
            "p/submissions/accepted/broken.c error compile-error CE AC",
            "p/submissions/accepted/wrong.c mismatch - WA AC",
            "p/submissions/wrong_answer/right.c mismatch - AC WA");
    assertThat(row("p/data/secret/4.in", "message")).contains("check.c", "too large");
    assertThat(row("p/submissions/accepted/wrong.c", "message")).contains("WA on data/secret/2.in");
    assertThat(runs("broken.c", "test", "verdict")).containsExactly("- CE");
    assertThat(runs("wrong_answer/wrong.c", "test", "verdict"))
        .containsExactly("p/data/secret/1.in AC", "p/data/secret/2.in WA");
    verify("--all-tests");
    assertThat(runs("wrong_answer/wrong.c", "verdict")).containsExactly("AC", "WA", "WA", "WA");
  }

  @Test
  void aBrokenPackageStopsNoOther() throws IOException {
    sound("a", "limits: [");
    sound("b", "").file("input_validators/form.viva", "<n>;");
    sound("c", "").file("input_validators/check.c", "int main( {");
    sound("d", "validator_flags: float_tolerance much");
    sound("deep/e", "");
    Files.delete(sound("f", "").folder().resolve("problem.yaml"));
    write("g.zip", "not a zip");
    write("testset.toml", "owner = 'setters'");
    assertThat(verify().exitCode()).isEqualTo(4);
    assertThat(failures("problem", "code"))
        .containsExactly(
            "a/problem.yaml invalid a bad-package",
            "b/problem.yaml invalid b unsupported",
            "c/problem.yaml invalid c bad-package",
            "d/problem.yaml invalid d bad-package",
            "f/problem.yaml invalid f bad-package",
            "g.zip invalid unknown bad-archive");
    assertThat(results("path"))
        .as("no test passes unvalidated")
        .noneMatch(path -> path.matches("[bc]/data/.*"));
    assertThat(row("deep/e/submissions/accepted/right.c", "status", "owner"))
        .isEqualTo("pass setters");
  }

  @Test
  void warningsFailOnlyUnderStrict() throws IOException {
    WrittenPackage written =
        sound("p", "validation: custom")
            .file("output_validators/lax.c", checker("return 42;"))
            .file("submissions/accepted/exotic.a68", "");
    test(written, "secret/again", 1);
    Files.delete(written.folder().resolve("input_validators/check.c"));
    assertThat(verify().exitCode()).isZero();
    assertThat(row("p/problem.yaml", "warnings"))
        .isEqualTo("no-validator duplicate-tests fragile-validator no-compiler no-sample");
    assertThat(row("p/problem.yaml", "message"))
        .contains("exotic.a68", "again.in is the same as data/secret/1.in");
    assertThat(verify("--strict").exitCode()).isEqualTo(4);
    assertThat(failures("code")).containsExactly("p/problem.yaml invalid strict");
  }

  @Test
  void aZipIsReadLikeAFolder() throws IOException {
    Path folder = sound("p", "").folder();
    Path zip = scratch.resolve("twice.kpp");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip));
        Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        out.putNextEntry(new ZipEntry(folder.relativize(file).toString()));
        Files.copy(file, out);
      }
    }
    assertThat(Finished.nightsolve("verify", zip, "-o", output()).exitCode()).isZero();
    assertThat(results("path", "problem")).hasSize(5).contains("twice.kpp/problem.yaml twice");
  }

  @Test
  void anOutputValidatorIsNeverReplacedInSilence() throws IOException {
    sound("binary", NEW).file("output_validator/checker", "");
    sound("notes", NEW).file("output_validator/README.md", "");
    sound("script", NEW)
        .file(
            "output_validator/run",
            "#!/bin/sh\n[ \"$(cat)\" = \"$(cat \"$2\")\" ] && exit 42\nexit 43\n")
        .file("submissions/wrong_answer/spaced.c", c("printf(\" %ld\\n\", 2 * n);"));

    verify();

    assertThat(failures("code")).containsExactly("binary/problem.yaml invalid bad-package");
  }

  @Test
  void validatorsAreHeldToTheTestsThatTheyMustReject() throws IOException {
    sound("p", NEW + "constants: {max: 50}")
        .file("input_validators/form.ctd", "INT(1, {{max}}) NEWLINE")
        .file(
            "output_validator/v.c",
            checker(
                "if (got == 1 && n == 2 * in) return 42; say(\"judgemessage.txt\", \"not twice\");"
                    + " return 43;"))
        .file("data/secret/3.ans", "7\n")
        .file("data/secret/3.yaml", "full_feedback: true")
        .file("data/invalid_input/caught.in", "51\n")
        .file("data/invalid_input/missed.in", "50\n");
    for (String name :
        List.of("invalid_output/a", "invalid_output/b", "valid_output/a", "valid_output/b")) {
      test(
          new WrittenPackage(input().resolve("p"))
              .file("data/" + name + ".out", name.endsWith("a") ? "08" : "9"),
          name,
          4);
    }
    verify();
    assertThat(failures("code", "message"))
        .containsExactly(
            "p/data/invalid_input/missed.in invalid bad-package it must be rejected, but no input"
                + " validator rejects it",
            "p/data/invalid_output/a.in invalid bad-answer the output validator accepts the .out"
                + " file, which it must reject",
            "p/data/secret/3.in invalid bad-answer the output validator rejects the .ans file: not"
                + " twice",
            "p/data/valid_output/b.in invalid bad-answer the output validator rejects the .out"
                + " file: not twice");
  }

  @Test
  void submissionsGetIncludesArgumentsAndFiles() throws IOException {
    bare("p", NEW + "constants: {one: 1}")
        .file("include/c/factor.h", "#define ONE {{one}}\n")
        .file("include/default/factor.h", "#error")
        .file("data/secret/1.in", "1\n")
        .file("data/secret/1.yaml", "args: ['20']")
        .file("data/secret/1.files/more", "300")
        .file("data/secret/1.ans", "321\n")
        .file(
            "submissions/accepted/right.c",
            "#include \"factor.h\"\n"
                + c(
                    "long more; fscanf(fopen(\"more\", \"r\"), \"%ld\", &more); printf(\"%ld\","
                        + " more + atol(argv[1]) + n * ONE);"));
    assertThat(verify().exitCode()).as(failures("message").toString()).isZero();
  }

  @Test
  void anInteractiveValidatorTalksWithTheSubmission() throws IOException {
    sound("p", NEW + "type: interactive\nlimits: {time_limit: 5}")
        .file(
            "output_validator/ask.c",
            "#include <stdio.h>\n"
                + "int main(int c, char **v) { long n, m; fscanf(fopen(v[1], \"r\"), \"%ld\", &n);"
                + " printf(\"%ld\\n"
                + "\", n); fflush(stdout); return scanf(\"%ld\", &m) == 1 && m == 2 * n ? 42 : 43;"
                + " }")
        .file("submissions/wrong_answer/wrong.c", WRONG_FROM_2);
    assertThat(verify().exitCode()).isZero();
    assertThat(runs(".c", "verdict")).containsExactly("AC", "AC", "AC", "AC", "WA", "WA");
  }

  @Test
  void answersAreWrittenOnlyWhenAskedForAndOnlyForValidInputs() throws IOException {
    Path secret =
        sound("p", "")
            .file("submissions/accepted/a-wrong.c", WRONG_FROM_2)
            .file("data/secret/4.in", "40\n")
            .file("data/secret/5.in", "500\n")
            .folder()
            .resolve("data/secret");
    verify();
    assertThat(secret.resolve("4.ans")).doesNotExist();
    verify("--write-answers");
    assertThat(secret.resolve("4.ans")).hasContent("80\n");
    assertThat(secret.resolve("5.ans")).doesNotExist();
    assertThat(row("p/data/secret/4.in", "status", "message"))
        .isEqualTo("pass its .ans file was written");
  }

  @Test
  void filtersChoosePackagesAndADryRunListsThem() throws IOException {
    sound("a", NEW);
    sound("b", "");
    assertThat(verify("--dry-run", "--exclude", "b").out())
        .isEqualTo("a/problem.yaml\t2025-09\t3 tests\t1 submission\n");
    assertThat(verify("--include", "c").exitCode()).isEqualTo(66);
  }
}
