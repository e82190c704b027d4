package org.nightsolve.internal.format.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.KnownFailure;
import org.nightsolve.internal.row.TestFolder;

class TestsetTest extends Walks {
  @Test
  void theNearestValueWinsAndOverrulesThePath() throws IOException {
    write("a/testset.toml", "problem = 'boss'\nowner = 'ann'\npoints = 30");
    write("a/b/c/testset.toml", "owner = 'bob'\npoints = 2.5");
    write("a/x/testset.toml", "problem = 'other'");
    create("1.in", "a/b/c/d/1.in", "a/b/towers.in", "a/x/1.in", "atoms/deep/1.in");

    walk();

    assertThat(testCases)
        .map(
            test ->
                test.folder().path()
                    + " "
                    + test.folder().owner()
                    + " "
                    + test.named().stream().map(BuiltinProblem::id).toList()
                    + " "
                    + test.hints().namedBy().label()
                    + " "
                    + test.testset().points().stream()
                        .map(worth -> worth.folder() + "=" + worth.points())
                        .toList())
        .containsExactly(
            ". null [] content []",
            "a/b/c bob [boss] testset [a=30, a/b/c=2.5]",
            "a ann [boss] testset [a=30]",
            "a/x ann [] testset [a=30]",
            "atoms null [atoms] path []");
  }

  @Test
  void aKnownFailureIsAGlobFromItsFolderWhateverIsGivenAsTheInput() throws IOException {
    write(
        "set/testset.toml",
        "owner = 'ann'\n[[known]]\npath = 'big/7.*'\nnote = 'soon'\nuntil = 2027-02-01");
    create("set/7.in", "set/big/7.in", "set/big/8.in", "set/x/big/7.in");

    for (String input : List.of("", "set", "set/big", "set/big/7.in")) {
      lines(walker(List.of(input)));

      KnownFailure known = testCases.get(0).folder().known().get(0);
      assertThat(known.until()).isEqualTo("2027-02-01");
      assertThat(testCases.get(0).folder().owner()).isEqualTo("ann");
      assertThat(testCases)
          .filteredOn(test -> known.covers().test(test.path()))
          .map(test -> text(test.input()))
          .containsExactly("set/big/7.in");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "owner = 'a';ownr = 'b' | 2 | unknown key \"ownr\"",
        "problem = 'chess' | 1 | expected one of towers",
        "problem = boss | 1 | not valid TOML",
        "owner = 7 | 1 | owner: expected some text",
        "time-limit = 0 | 1 | time-limit: expected a number of seconds",
        "memory-limit = '1G' | 1 | memory-limit: expected a number",
        "compare = 'exact';checker = 'c.c' | 2 | cannot go together",
        "output-file = '../x' | 1 | own folder",
        "time-factor = 3 | 1 | expected a table",
        "points-by = 'each' | 1 | one of all, test",
        "solution = [1] | 1 | expected some text",
        "owner = “ann” | 1 | curly quotes",
        "points = -1 | 1 | points: expected a number",
        "points = nan | 1 | points: expected a number",
        "points = 1e-999999999 | 1 | points: expected a number",
        "[known];path = 'a' | 1 | [[known]]",
        "[[known]];path = 'a' | | needs a path and a note",
        "[[known]];path = '[a';note = 'n' | | is not valid",
        "[[known]];path = 'a';note = 'n';until = 'May' | 4 | expected a day",
        "[[known]];path = 'a';note = 'n';till = 2027-01-01 | 4 | unknown key"
      })
  void aBadFileIsOneRowAndTheTestsStillRun(String text, @Nullable Integer line, String cause)
      throws IOException {
    write("a/testset.toml", text.replace(';', '\n'));
    create("a/1.in", "a/z.in");

    assertThat(walk()).containsExactly("a/1.in", "a/testset.toml bad-testset", "a/z.in");
    InvalidInputException invalid = Objects.requireNonNull(testCases.get(1).invalid());
    assertThat(invalid.reason()).contains(cause);
    assertThat(invalid.position() == null ? null : invalid.position().line()).isEqualTo(line);
  }

  @Test
  void aFileThatIsHugeOrNestedWithoutEndIsRefused() throws IOException {
    write("a/testset.toml", "#".repeat(2 << 20));
    write("b/testset.toml", "owner = " + "[".repeat(100_000));

    assertThat(walk()).containsExactly("a/testset.toml bad-testset", "b/testset.toml bad-testset");
  }

  @Test
  void aBadFileAboveTheInputsIsReportedInOrder() throws IOException {
    write("testset.toml", "x");
    write("set/testset.toml", "x");
    create("set/-a/1.in", "set/b/1.in");

    assertThat(lines(walker(List.of("set/-a", "set/b"))))
        .containsExactly(
            "-a/1.in", "../testset.toml bad-testset", "b/1.in", "testset.toml bad-testset");
  }

  @Test
  void anyEntryGetsTheSettingsThatAWalkGivesIt() throws IOException {
    write("a/testset.toml", "owner = 'ann'");
    create("a/b/1.in");

    Entry top = inputs("").entries().get(0);
    Entry file =
        top.child("a").flatMap(a -> a.child("b")).flatMap(b -> b.child("1.in")).orElseThrow();

    assertThat(Testset.of(file).folder())
        .extracting(TestFolder::path, TestFolder::owner, TestFolder::known)
        .containsExactly("a", "ann", List.of());
  }
}
