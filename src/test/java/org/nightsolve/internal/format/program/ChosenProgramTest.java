package org.nightsolve.internal.format.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.exec.Engine;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.exec.Sources;
import org.nightsolve.internal.exec.Tools;

class ChosenProgramTest {
  private static final String MAIN = "int main() {}";
  private static final String JAVA_MAIN = " { public static void main(String[] a) { %s } }";

  /** The files to build, and after a colon the entry; the arguments are names and texts in turn. */
  private static String chosen(String... namesAndTexts) throws IOException, NoProgramException {
    Map<String, Content> files = new TreeMap<>();
    for (int i = 0; i < namesAndTexts.length; i += 2) {
      files.put(namesAndTexts[i], Tools.text(namesAndTexts[i + 1]));
    }
    try (Engine engine = Engine.open(1, Isolation.OFF, notice -> {})) {
      Sources sources = ChosenProgram.among(ChosenProgram.all(files, engine.languages())).sources();
      return String.join(" ", sources.files().keySet()) + ": " + sources.entry();
    }
  }

  @Test
  void aTestOfTheProgramIsNotTheProgram() throws Exception {
    assertThat(chosen("sum.py", "", "test_sum.py", "import sum")).isEqualTo("sum.py: sum.py");
    assertThat(
            chosen(
                "Sum.java",
                "class Sum" + JAVA_MAIN,
                "SumTest.java",
                "import org.junit.*; new Sum()"))
        .isEqualTo("Sum.java: Sum");
  }

  @Test
  void aClassThatIsUsedMayHaveAMainOfItsOwn() throws Exception {
    assertThat(
            chosen(
                "src/hw/Zip.java", "class Zip" + JAVA_MAIN.formatted("new Stack<>(); Util.add();"),
                "src/hw/Stack.java", "class Stack" + JAVA_MAIN,
                "src/hw/Util.java", "class Util" + JAVA_MAIN,
                "src/module-info.java", "module hw {}",
                "doc/search.js", ""))
        .isEqualTo("Stack.java Util.java Zip.java: Zip");
  }

  @Test
  void aMainInACommentStartsNothing() throws Exception {
    assertThat(chosen("a.c", "/*\n" + MAIN + "\n*/\n  // " + MAIN, "b.c", MAIN))
        .isEqualTo("a.c b.c: b.c");
  }

  @Test
  void anotherVersionTakesItsFolderAlong() throws Exception {
    assertThat(chosen("main.c", MAIN, "util.c", "", "v1/first.c", MAIN + " ", "v1/util.c", ""))
        .isEqualTo("main.c util.c: main.c");
    assertThat(chosen("test/main.c", MAIN, "test/util.c", "")).isEqualTo("main.c util.c: main.c");
  }

  @Test
  void copiesAreOneProgramButVersionsAreNot() throws Exception {
    assertThat(chosen("a.c", MAIN, "a (1).c", MAIN)).isEqualTo("a (1).c: a (1).c");
    assertThatThrownBy(() -> chosen("v1/main.c", MAIN, "v2/main.py", ""))
        .hasMessageContaining("several programs (v1/main.c, v2/main.py)");
  }
}
