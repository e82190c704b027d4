package org.nightsolve.internal.format.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.nightsolve.internal.base.Folders;

class WalkTest extends Walks {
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

  @Test
  void foldersNestedAThousandDeepNeedNoStack() throws Exception {
    String deep = "d/".repeat(1000) + "1.in";
    create(deep);
    FutureTask<List<String>> walk =
        new FutureTask<>(() -> walk(List.of("*.in"), List.of("old"), ""));
    try {
      new Thread(null, walk, "small stack", 192 << 10).start();

      assertThat(walk.get()).containsExactly(deep);
    } finally {
      // JUnit's own clearing takes time that grows as the cube of the depth.
      Folders.delete(root.resolve("d"));
    }
  }

  @Test
  void whatAnotherCommandReportedIsNotATest() throws IOException {
    create("graded/.lock", "graded/runs/1/feedback/kim.txt", "graded/1.in", "runs/2.in");

    assertThat(walk()).containsExactly("graded/1.in", "runs/2.in");
  }

  @Test
  void aFolderOfBrokenTestsIsReadWhenItIsGiven() throws IOException {
    create("invalid_input/1.in", "ok/1.in");

    assertThat(walk(List.of(), List.of(), "invalid_input", "ok"))
        .containsExactly("invalid_input/1.in", "ok/1.in");
  }
}
