package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.cli.Finished.nightsolve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.store.Night;
import org.nightsolve.internal.store.StoredRun;

class ChangesTest extends Workspace {
  /** A real run of format 1, over the instances beside it. It must stay readable for ever. */
  private static final Path FORMAT_1 = Path.of("src/test/resources/format-1");

  @Test
  void eachChangeHasItsKindAndCause() throws IOException {
    for (String name : List.of("edited", "expected", "gone", "same")) {
      write(name + ".in", MUTALISK);
    }
    write("broken.in", TWO_CASES);
    write("fewer.in", TWO_CASES);
    write("mended.in", "");
    run();
    assertThat(results("change")).containsOnly("-");
    Path before = latest("").toRealPath();
    write("added.in", MUTALISK);
    write("broken.in", "2\n");
    write("edited.in", "1\n60\n");
    write("expected.ans", "3");
    write("fewer.in", "1\n1\n0 0 0 1\n");
    write("mended.in", TWO_CASES);
    Files.delete(input().resolve("gone.in"));

    Finished run = run();

    assertThat(Files.readAllLines(latest("changes.csv")).stream().skip(1))
        .containsExactly(
            "added.in,1,new,,,solved,,2,gone.in,,,,",
            "broken.in,,regressed,input,solved,invalid,3,,,,,,",
            "edited.in,1,changed,input,solved,solved,2,7,,,,,",
            "expected.in,1,regressed,expected,solved,mismatch,2,2,,,,,",
            "fewer.in,1,changed,input,solved,solved,3,0,,,,,",
            "fewer.in,2,removed,,solved,,0,,,,,,",
            "gone.in,1,removed,,solved,,2,,,added.in,,,",
            "mended.in,1,fixed,input,invalid,solved,,3,,,,,",
            "mended.in,2,fixed,input,invalid,solved,,0,,,,,");
    assertThat(results("path", "change")).contains("same.in same", "broken.in regressed");
    assertThat(run.out()).contains("2 regressed, 2 fixed, 2 changed, 1 removed, 1 file moved");
    assertThat(nightsolve("diff", before, latest("")))
        .isEqualTo(new Finished(0, Files.readString(latest("changes.csv")), ""));
  }

  @Test
  void theSameBytesWithAnotherResultAreTheToolsDoing() throws IOException {
    ofMutalisk();
    write("1.in", MUTALISK);
    write("1.ans", "2");
    run();
    run("--timeout", "0.000000001");

    assertThat(cells(latest("changes.csv"), "change", "cause")).containsExactly("regressed tool");
  }

  @Test
  void aBrokenOrLostAnswerFileIsNotTheToolsDoing() throws IOException {
    ofMutalisk();
    write("1.in", MUTALISK);
    run();
    Path answer = write("1.ans", "x");
    run();
    assertThat(cells(latest("changes.csv"), "change", "cause"))
        .containsExactly("regressed expected");

    write("1.ans", "2");
    run("--require-answers");
    Files.delete(answer);
    run("--require-answers");
    assertThat(cells(latest("changes.csv"), "change", "cause"))
        .containsExactly("regressed expected");
  }

  @Test
  void failOnNewForgivesOnlyWhatFailedBefore() throws IOException {
    write("atoms.in", TWO_CASES);
    write("atoms.ans", "9 0");
    assertThat(run("--fail-on", "new").exitCode()).isEqualTo(3);
    assertThat(run("--fail-on", "new").exitCode()).isZero();
    write("atoms.in", "");
    assertThat(run("--fail-on", "new").exitCode()).isEqualTo(4);
  }

  @Test
  void onlyARunOfTheSameJobIsThePreviousOne() throws IOException {
    ofMutalisk();
    write("1.in", MUTALISK);
    write("2.in", MUTALISK);
    run();
    nightsolve("run", input().resolve("1.in"), "-o", output());
    assertThat(results("change")).containsExactly("-");

    nightsolve("run", Files.createSymbolicLink(scratch.resolve("alias"), input()), "-o", output());
    assertThat(results("change")).containsExactly("same", "same");
  }

  @ParameterizedTest
  @CsvSource({
    "'\"format\":1', '\"format\":2'",
    "'\\]\\}\\s*$', ''",
    "'\"2.in\"', '\"0.in\"'",
    "'\"case\":1', '\"case\":\"x\"'",
    "'(?s).*', ''"
  })
  void aDamagedOrNewerRunIsAWarningAndCountsAsNone(String pattern, String replacement)
      throws IOException {
    ofMutalisk();
    write("1.in", MUTALISK);
    write("2.in", MUTALISK);
    run();
    Files.writeString(
        latest("results.json"),
        Files.readString(latest("results.json")).replaceFirst(pattern, replacement));
    assertThat(nightsolve("diff", latest(""), latest("")).exitCode()).isEqualTo(66);

    Finished quiet = run("-q");
    assertThat(quiet.exitCode()).isZero();
    assertThat(quiet.err().lines()).singleElement().asString().contains("cannot be read");
    assertThat(results("change")).containsOnly("-");
    assertThat(log()).contains("WARN", "cannot be read");
  }

  @Test
  void aStoredRunOfFormat1OpensWhole() throws IOException {
    ofMutalisk();
    Path stored = FORMAT_1.resolve("run");
    write("only.in", MUTALISK);
    run();
    Path changes =
        Files.writeString(
            scratch.resolve("diff.csv"), nightsolve("diff", stored, latest("")).out());

    List<String> removed =
        cells(changes, "change", "path", "case", "previous_status", "previous_answer").stream()
            .filter(row -> row.startsWith("removed "))
            .map(row -> row.substring("removed ".length()))
            .toList();
    assertThat(removed)
        .hasSize(8)
        .isEqualTo(cells(stored.resolve("results.csv"), "path", "case", "status", "answer"));
    assertThat(StoredRun.open(stored).totals().night())
        .extracting(Night::cases, Night::failures)
        .containsExactly(8L, 4L);
  }
}
