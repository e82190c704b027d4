package org.nightsolve.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.nightsolve.internal.exec.Tools;

/** An assignment of a folder, "sum", and a package, "Diff". */
class SeveralProblemsTest extends Classroom {
  private static final String DIFFERENCE = WRONG;

  @BeforeEach
  void twoProblems() throws IOException {
    test("sum/sample/1", 1, 0);
    test("sum/2", 1, 2);
    testFile("sum/testset.toml", "points = 40\npoints-by = 'test'");
    testFile("Diff/problem.yaml", "limits: {time_limit: 5}");
    testFile("Diff/data/secret/1.in", "5 2\n");
    testFile("Diff/data/secret/1.ans", "3\n");
    testFile("README.txt", "Two problems.");
  }

  private Finished gradeAll(Object... options) {
    return Finished.nightsolve(
        Stream.concat(
                Stream.of(arguments("grade", "--problems", tests(), "--isolate", "auto")),
                Stream.of(options))
            .toArray());
  }

  @Test
  void givesOneGradebookAndOneFeedbackFileAStudent() throws IOException {
    write("ada/SUM.c", RIGHT);
    write("ada/diff/main.c", "int less(int, int);\n" + program("printf(\"%d\", less(a, b));"));
    write("ada/diff/less.c", "int less(int a, int b) { return a - b; }");
    write("bob/sum.c", WRONG);
    write("cy/sum.c", RIGHT);
    write("cy/second.c", DIFFERENCE);
    Files.write(
        input().resolve("di.zip"),
        zip(
            UTF_8,
            Map.of(
                "hw/sum.c", "#include \"io.h\"\n", "hw/io.h", RIGHT, "hw/diff.c", "int main( {")));
    write("ed/sum.c", WRONG);
    write("ed/sum_fixed.c", RIGHT);
    write("ed/diff.c", DIFFERENCE);
    write("flo/sum.c", RIGHT);
    write("flo/diff.rar", "Rar!");

    gradeAll();

    assertThat(Files.readAllLines(latest("grades.csv")).get(0))
        .endsWith("message,student,id,late,feedback,score:Diff,score:sum");
    assertThat(grades("student", "passed", "tests", "score", "score:Diff", "score:sum"))
        .containsExactly(
            "ada 3 3 140.00 100.00 40.00",
            "bob 1 3 20.00 0.00 20.00",
            "cy 2 3 - - 40.00",
            "di 2 3 40.00 0.00 40.00",
            "ed 2 3 - 100.00 -",
            "flo 2 3 - - 40.00");
    assertThat(results("path", "problem", "code").subList(2, 6))
        .containsExactly(
            "bob/Diff Diff no-program", "bob/sum sum -", "cy/Diff Diff doubtful", "cy/sum sum -");
    assertThat(verdicts("submission", "test"))
        .startsWith("ada/Diff Diff/data/secret/1.in", "ada/sum sum/2.in");
    assertThat(names(latest("feedback"))).hasSize(6);
    assertThat(feedback("bob"))
        .contains("20.00 of 140.00", "no program was handed in", "WA on sum/2.in");
  }

  @Test
  void aBrokenTestHoldsBackOnlyItsProblemAndTheSum() throws IOException {
    testFile("sum/3.in", "1 1\n");
    write("ada/sum/main.c", RIGHT);
    write("ada/diff/main.c", DIFFERENCE);

    gradeAll();
    assertThat(grades("submission", "score", "score:Diff", "score:sum"))
        .containsExactly("ada - 100.00 -");
    assertThat(gradeAll("--exclude", "3.in").exitCode()).isZero();
    testFile("testset.toml", "time-limt = 3");
    gradeAll("--exclude", "3.in");
    assertThat(grades("score:Diff", "score:sum")).containsExactly("100.00 -");
  }

  @Test
  void oneProblemMayUseAnothersCode() throws IOException {
    Tools.needs("python3");
    write(
        "ada/sum.py",
        "def read(): return map(int, input().split())\n"
            + "if __name__ == '__main__': print(sum(read()))\n");
    write("ada/diff.py", "from sum import read\na, b = read()\nprint(a - b)\n");

    assertThat(gradeAll().exitCode()).isZero();
  }

  @Test
  void refusesAProblemInPlaceOfAFolderOfThem() throws IOException {
    write("ada/sum.c", RIGHT);

    assertThat(
            Finished.nightsolve(
                    arguments("grade", "--problems", tests().resolve("sum"), "--isolate", "off"))
                .err())
        .contains("give it as --tests");
    assertThat(gradeAll("--tests", tests()).exitCode()).isEqualTo(64);
  }

  @Test
  void problemsGoByTheirNamesWithoutAnArchivesEnding() throws IOException {
    byte[] problem = zip(UTF_8, Map.of("1.in", "1 2\n", "1.ans", "3\n"));
    Files.write(tests().resolve("add.zip"), problem);
    Files.write(tests().resolve("add-hard.zip"), problem);
    write("ada/sum.c", RIGHT);

    gradeAll();
    assertThat(results("path")).containsSubsequence("ada/add", "ada/add-hard", "ada/sum");

    Files.write(tests().resolve("Sum.zip"), problem);
    Finished twice = gradeAll();
    assertThat(twice.exitCode()).isEqualTo(64);
    assertThat(twice.err()).contains("one problem twice, as sum and Sum.zip");
  }
}
