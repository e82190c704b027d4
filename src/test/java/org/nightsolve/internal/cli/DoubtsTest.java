package org.nightsolve.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.exec.Tools;

/** A mark is right, or it is not given. */
class DoubtsTest extends Classroom {
  private static final String PYTHON = "print(sum(map(int, input().split())))\n";

  @BeforeEach
  void twoTests() throws IOException {
    test("1", 1, 0);
    test("2", 1, 2);
  }

  private void writeBytes(String path, byte[] bytes) throws IOException {
    Files.write(write(path, ""), bytes);
  }

  @Test
  void givesNoMarkWhereAnotherProgramDoesBetter() throws IOException {
    Tools.needs("python3");
    write("a/main.py", "pass\n");
    write("a/stretch.c", RIGHT);
    write("b/sol.c", WRONG);
    writeBytes("b/final.zip", zip(UTF_8, Map.of("sol.c", RIGHT)));
    write("c/main.c", WRONG);
    write("c/try.c", program(""));
    write("c/broken.c", "int main( {");
    write("d/sol.c", WRONG);
    write("d/final.zip", "damaged");
    write("e/sol.c", RIGHT);
    write("e/final.zip", "damaged");

    Finished run = grade();

    assertThat(grades("score")).containsExactly("-", "-", "50.00", "-", "100.00");
    assertThat(results("code")).containsExactly("doubtful", "doubtful", "-", "doubtful", "-");
    assertThat(run.out())
        .contains(
            "b: sol.c scores 50.00, but final.zip/sol.c scores 100.00; remove the one that is not"
                + " meant");
    assertThat(feedback("a")).contains("none yet");
  }

  @Test
  void starterCodeIsChosenOnlyIfItRunsTheStudentsOrIsAllThereIs() throws IOException {
    Tools.needs("python3");
    String driver = "import task\nprint(task.add(*map(int, input().split())))\n";
    String stub = "def add(a, b): return a\n";
    Path starter = Files.createDirectories(scratch.resolve("starter"));
    Files.writeString(starter.resolve("main.py"), driver);
    Files.writeString(starter.resolve("task.py"), stub);
    for (String student : List.of("a", "b", "c")) {
      write(student + "/main.py", driver);
      write(student + "/task.py", stub);
    }
    write("a/task.py", "def add(a, b): return a + b\n");
    write("a/scratch.py", "print(0)\n");
    write("b/own.c", program(""));

    grade("--starter", starter);

    assertThat(grades("score")).containsExactly("100.00", "0.00", "50.00");
  }

  @Test
  void givesNoZeroForAnEncodingOrAName() throws IOException {
    Tools.needs("python3");
    Charset western = Charset.forName("windows-1252");
    writeBytes("a.c", RIGHT.getBytes(StandardCharsets.UTF_16));
    writeBytes("b.c", program("int größe = a + b; printf(\"%d\", größe);").getBytes(western));
    writeBytes("c.py", ("# 합\n" + PYTHON).getBytes(Charset.forName("x-windows-949")));
    writeBytes("d.c", ("// größe\n" + WRONG).getBytes(western));
    write("e/main.c", "#include \"add.h\"\n");
    write("e/Add.h", RIGHT);
    write("f.c", "#include <iostream>\nint main() {}\n");
    write("g.c", "// größe\nint main( {");

    grade();

    assertThat(grades("score")).containsExactly("-", "-", "-", "50.00", "-", "-", "0.00");
    assertThat(grades("message").get(1)).contains("b.c is not in UTF-8", "save it as UTF-8");
    assertThat(grades("message").get(4)).contains("includes \"add.h\", and has Add.h");
  }

  @Test
  void buildsWhatAProgramNeedsBesideItsSources() throws IOException {
    Tools.needs("python3", "javac");
    write("a/main.py", "print(sum(map(int, input().split())) + int(open('data/zero.txt').read()))");
    write("a/data/zero.txt", "0");
    write("b/main.py", "print(len(open('big.dat').read()))");
    writeBytes("b/big.dat", new byte[5 << 20]);
    Path library =
        Files.writeString(
            scratch.resolve("Zero.java"),
            "public class Zero { public static int get() { return 0; } }");
    javax.tools.ToolProvider.getSystemJavaCompiler().run(null, null, null, library.toString());
    writeBytes(
        "c/lib/zero.jar",
        zip(UTF_8, Map.of("Zero.class", Files.readAllBytes(scratch.resolve("Zero.class")))));
    write(
        "c/Main.java",
        "public class Main { public static void main(String[] x) { var in = new"
            + " java.util.Scanner(System.in); System.out.println(in.nextInt() + in.nextInt() +"
            + " Zero.get()); } }");
    write("d/HELLO.C", program("int class = a + b; printf(\"%d\", class);"));

    grade("--time-limit", 30);

    assertThat(grades("score")).containsExactly("100.00", "-", "100.00", "100.00");
  }

  @Test
  void tellsOneStudentsFilesFromAClass() throws IOException {
    write("main.c", "int add(int, int);\n" + program("printf(\"%d\", add(a, b));"));
    write("add.c", "int add(int a, int b) { return a + b; }");

    assertThat(grade().out()).contains("give --single");
    assertThat(grades("score")).containsExactly("-", "-");
    grade("--single");
    assertThat(grades("submission", "score")).containsExactly("set 100.00");
  }

  @Test
  void namesTellWhoseEachArgumentIs() throws IOException {
    write("ada/p1/main.c", RIGHT);
    Path other = write("cy/p1.c", WRONG);

    gradeOnly(input().resolve("ada/p1"), other);

    assertThat(grades("submission")).containsExactly("ada/p1/main.c", "cy/p1.c");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aMarkedTestIsTheCleanOne(String charset) throws IOException {
    Files.writeString(tests().resolve("2.in"), "\uFEFF1 2\n", Charset.forName(charset));
    Files.writeString(tests().resolve("2.ans"), "\uFEFF3\n", Charset.forName(charset));
    write("a.c", RIGHT);

    assertThat(grade().exitCode()).isZero();
  }

  @Test
  void namesTheSettingThatProgramsMayFailFor() throws IOException {
    testFile("2.in", "1 2\r\n");
    write("007.c", program("printf(\"%d.0\", a + b);"));
    write("b.c", program("fprintf(fopen(\"output.txt\", \"w\"), \"%d\", a + b);"));
    write("c.c", program("printf(\"%d\", getchar() == '\\n' ? a + b : 0);"));

    assertThat(grade().out())
        .contains("--tolerance", "output-file", "CRLF line ends: 2.in", "names such as 007");
    assertThat(grades("message").get(1)).contains("output.txt");
    assertThat(grades("message").get(2)).contains("CRLF");
  }

  @Test
  void saysWhyNoTestIsFound() throws IOException {
    write("p1/p1.c", RIGHT);
    write("p1/1.in", "1 2\n");
    write("p1/1.ans", "3\n");

    assertThat(grade("--include", "p1.*").err())
        .contains("--include matches no submission and no test");
    assertThat(
            Finished.nightsolve(arguments("grade", "--tests", input(), "--isolate", "off")).err())
        .contains("lies inside a submission", "run --solutions");
  }

  @Test
  void warnsOnceThatAPartOfTheClassReplacesItsGradebook() throws IOException {
    String folder = "CS 101 Introduction to Programming, autumn term - Homework/";
    Path zip =
        Files.write(
            scratch.resolve("class.zip"),
            zip(UTF_8, Map.of(folder + "ada.c", RIGHT, folder + "bob.c", RIGHT)));
    gradeOnly(zip);
    assertThat(grades("feedback")).containsExactly("feedback/ada.c.txt", "feedback/bob.c.txt");

    assertThat(gradeOnly(zip, "--include", "bob.c", "--preview").err()).isEmpty();
    assertThat(gradeOnly(zip, "--include", "bob.c").err()).contains("--preview");
    assertThat(gradeOnly(zip, "--include", "bob.c").err()).isEmpty();
  }
}
