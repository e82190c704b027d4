package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A file is answered as one of the four problems only on evidence that it is one. */
class SafeGuessesTest extends Workspace {
  @Test
  void otherProblemsTestsAreSetAside() throws IOException {
    write("lis/1.in", "6\n10 20 10 30 20 50\n");
    write("sum/1.in", "2\n3 4\n");
    write("sum/1.ans", "7\n");
    write("sum/2.in", "");
    write("sum/stray.ans", "1\n");
    write("towers/1.in", TOWERS);

    Finished run = run();

    assertThat(run.exitCode()).isZero();
    assertThat(results("path")).containsExactly("towers/1.in");
    assertThat(run.out())
        .contains("nothing names their problem: 4 files")
        .doesNotContain("correct the");
    assertThat(cells(latest("unchecked.csv"), "path")).containsExactly("lis", "sum");
  }

  @Test
  void oneTestIsEvidenceOnlyIfItIsTheRunsOnlyOne() throws IOException {
    write("a/1.in", TOWERS);
    assertThat(run().exitCode()).isZero();

    write("b/1.in", TOWERS);
    assertThat(run().exitCode()).isEqualTo(66);

    write("a/2.in", TWO_CASES);
    write("a/3.in", MUTALISK);
    run();
    assertThat(results("path", "problem"))
        .containsOnly("a/1.in towers", "a/2.in atoms", "a/3.in mutalisk");
  }

  @Test
  void aGuessedFileThatBecomesAnotherProblemsIsInvalid() throws IOException {
    addEvidence();
    write("1.in", TWO_CASES);
    run();
    write("1.in", "1\n4\n");

    for (int night = 0; night < 2; night++) {
      assertThat(run().exitCode()).isEqualTo(4);
      assertThat(results("status", "code").get(0)).isEqualTo("invalid inconsistent");
    }
  }

  @Test
  void aFileThatIsCutAndSoSetAsideIsALoss() throws IOException {
    write("5648/sample_input.txt", TWO_CASES);
    write("towers.in", TOWERS);
    Object[] nightly = {"--named-only", "--fail-on", "changed", "-q"};
    run(nightly);
    write("5648/sample_input.txt", "2\n2\n0 0");

    Finished cut = run(nightly);

    assertThat(cut.exitCode()).isEqualTo(6);
    assertThat(cut.out()).contains("5648/sample_input.txt: it was changed, and is now set aside");
    assertThat(run(nightly)).isEqualTo(new Finished(0, "", ""));
  }

  @Test
  void aJobThatReliedOnAGuessIsToldTheLineThatMendsIt() throws IOException {
    write("week/1.in", MUTALISK);
    run("--problem", "mutalisk");

    Finished first = run("-q");

    assertThat(first.exitCode()).isEqualTo(66);
    assertThat(first.err())
        .contains("put problem = \"mutalisk\" in " + input().resolve("week/testset.toml"));

    write("week/towers.in", TOWERS);
    assertThat(run("-q").out()).contains("week/1.in", "put mutalisk in its name");
  }

  @Test
  void repairLeavesOutADoubtfulFileAndKeepsTheSettings() throws IOException {
    write("sum/1.in", "2\n3 4\n");
    write("sum/1.ans", "7\n");
    write("m/testset.toml", "problem = 'mutalisk'\nowner = 'ann'\n");
    write("m/1.in", MUTALISK);
    Path copy = scratch.resolve("copy");

    Finished.nightsolve(arguments("audit", "--repair", copy));

    assertThat(names(copy)).containsExactly("m");
    assertThat(copy.resolve("m/testset.toml"))
        .hasSameTextualContentAs(input().resolve("m/testset.toml"));
  }

  @Test
  void rimesAnswerFilesAreCompared() throws IOException {
    write("mutalisk/01.in", MUTALISK);
    write("mutalisk/01.diff", "3\n");

    assertThat(run().exitCode()).isEqualTo(3);
  }

  @Test
  void answersBesideTheInputGetALine() throws IOException {
    ofMutalisk();
    write("in/1.txt", MUTALISK);
    write("out/1.txt", "3\n");

    assertThat(Finished.nightsolve("run", input().resolve("in"), "-o", output(), "-q").out())
        .contains("give " + input() + " as the input");
  }
}
