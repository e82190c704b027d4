package org.nightsolve.internal.testset;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WalkTest {
  @TempDir Path root;

  @ParameterizedTest
  @CsvSource({
    "7.in, 7.ans",
    "7.inp, 7.out",
    "7.dat, 7.a",
    "007, 007.a",
    "A.IN, a.out",
    "input1.txt, output1.txt",
    "input1.in, output1.out",
    "sample_input (7).txt, sample_output (7).txt",
    "in1.txt, expected1.txt",
    "7.in.txt, 7.out.txt",
    "input_in_range.txt, input_in_range.ans",
    "without.txt, without.ans",
    "out.in, out.out",
    "in/7.txt, out/7.txt",
    "in/7.txt, output/7.txt",
    "Input/7.in, OUT/7.in",
    "input/input7.txt, output/output7.txt",
    "in/hard/7.in, out/hard/7.ans"
  })
  void pairsEveryLayout(String instance, String answer) throws IOException {
    create(instance, answer);

    assertThat(walk()).containsExactly(instance + " <- " + answer);
  }

  @Test
  void bothSpellingsOfTheFoldersKeepToTheirOwn() throws IOException {
    create("in/1.txt", "input/1.txt", "out/1.txt", "output/1.txt");

    assertThat(walk()).containsExactly("in/1.txt <- out/1.txt", "input/1.txt <- output/1.txt");
  }

  @Test
  void accountsForEveryOtherFile() throws IOException {
    create(
        "7.in",
        "7.ans",
        "7.out",
        "8.ans",
        "output9.txt",
        "a.out",
        "main.cpp",
        "READ_README.txt",
        ".hidden.in",
        ".git/1.in",
        "__MACOSX/1.in",
        "reports/1.in",
        "in/1.txt",
        "out/2.txt",
        "x/out/3.txt");

    assertThat(walk())
        .containsExactly(
            "7.in <- 7.ans",
            "7.out skipped",
            "8.ans orphan-answer",
            "a.out skipped",
            "in/1.txt",
            "main.cpp skipped",
            "out/2.txt orphan-answer",
            "output9.txt orphan-answer",
            "READ_README.txt skipped",
            "x/out/3.txt");
  }

  @Test
  void exactCaseWinsAndAnAnswerIsNotLent() throws IOException {
    create("A.in", "a.in", "a.ans", "B.in", "b.in", "B.out", "b.ans");

    assertThat(walk()).containsExactly("A.in", "a.in <- a.ans", "B.in <- B.out", "b.in <- b.ans");
  }

  @Test
  void pairsAcrossNormalForms() throws IOException {
    String decomposed = Normalizer.normalize("예제", Normalizer.Form.NFD);
    create(decomposed + ".in", "예제.ans");

    assertThat(walk()).containsExactly(decomposed + ".in <- 예제.ans");
  }

  @Test
  void namesThatAreNotUtf8StayApart() throws IOException {
    for (String name :
        List.of("%BF%B9.in", "%BF%B9.ans", "%BF%BA.in", "%25BF%25B9.in", "100%25.in")) {
      Files.createFile(Path.of(URI.create(root.toUri() + name)));
    }

    assertThat(walk())
        .containsExactlyInAnyOrder(
            "%BF%B9.in <- %BF%B9.ans", "%BF%BA.in", "%25BF%25B9.in", "100%.in");
  }

  @Test
  void followsLinksButNotInCircles() throws IOException {
    create("real/1.in");
    Files.createSymbolicLink(root.resolve("alias"), Path.of("real"));
    Files.createSymbolicLink(root.resolve("real/up"), Path.of(".."));
    Files.createSymbolicLink(root.resolve("gone.in"), Path.of("nowhere"));
    Files.createSymbolicLink(root.resolve("gone.cpp"), Path.of("nowhere"));
    Files.createSymbolicLink(root.resolve("null.in"), Path.of("/dev/null"));

    assertThat(walk())
        .containsExactly(
            "alias/1.in",
            "alias/up loop",
            "gone.cpp skipped",
            "gone.in unreadable",
            "real/1.in",
            "real/up loop");
  }

  @Test
  void severalInputsShareTheirDeepestFolderAndOverlapOnce() throws IOException {
    create(
        "set/a/1.in",
        "set/b/data.csv",
        "set/b/data.ans",
        "set/b/2.in",
        "set/b/2.ans",
        "set/c/3.in");

    assertThat(
            walk(
                List.of(),
                List.of(),
                "set/b/data.csv",
                "set/b/data.ans",
                "set/a",
                "set/a/1.in",
                "set/c/../a"))
        .containsExactly("a/1.in", "b/data.csv <- b/data.ans");
  }

  @Test
  void filtersNarrowTheInstancesAndTheirAnswersFollow() throws IOException {
    create(
        "1.in", "1.ans", "2.txt", "2.ans", "old/3.in", "week/old/4.in", "week/5.in", "week/5.ans");

    assertThat(walk(List.of("*.IN"), List.of("old"), ""))
        .containsExactly("1.in <- 1.ans", "week/5.in <- week/5.ans");
    assertThat(walk(List.of("week/**"), List.of("**/5.in"), "")).containsExactly("week/old/4.in");
  }

  private void create(String... paths) throws IOException {
    for (String path : paths) {
      Files.createDirectories(root.resolve(path).getParent());
      Files.createFile(root.resolve(path));
    }
  }

  private List<String> walk() {
    return walk(List.of(), List.of(), "");
  }

  private List<String> walk(List<String> include, List<String> exclude, String... inputs) {
    List<String> seen = new ArrayList<>();
    new Walk(
            new Inputs(Stream.of(inputs).map(root::resolve).toList()),
            new PathFilter(include, exclude),
            null,
            root.resolve("reports"))
        .run(
            new Walk.Visitor() {
              @Override
              public void testCase(TestCase file) {
                seen.add(
                    file.path()
                        + (file.answer() == null ? "" : " <- " + file.answer().path())
                        + (file.invalid() == null ? "" : " " + file.invalid().code().label()));
              }

              @Override
              public void skipped(String path, String reason) {
                seen.add(path + " skipped");
              }

              @Override
              public void linkLoop(String path) {
                seen.add(path + " loop");
              }
            });
    return seen;
  }
}
