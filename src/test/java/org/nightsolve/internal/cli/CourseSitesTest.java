package org.nightsolve.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.exec.Tools;

/** Classes as Moodle, Canvas and Blackboard export them. */
class CourseSitesTest extends Classroom {
  private static final String MAIN = "#include \"add.h\"\n" + program("printf(\"%d\", add(a, b));");
  private static final String HEADER = "int add(int, int);\n";
  private static final String ADD = "int add(int a, int b) { return a + b; }\n";
  private static final String STARTER = program("/* your code */");
  private static final String PYTHON = "print(sum(map(int, input().split())))\n";
  private static final List<String> NAMES =
      List.of("Ada Lovelace", "김 민수", "Анна Ким", "de_la Cruz", "Ada Lovelace");

  /** What a student hands in, and the score that it has earned. */
  private record Work(String score, Map<String, Object> files) {}

  @BeforeEach
  void twoTests() throws IOException {
    test("1", 1, 0);
    test("2", 1, 2);
  }

  private static List<Work> works() throws IOException {
    byte[] project =
        zip(
            UTF_8,
            Map.of(
                "hw/src/main.c",
                MAIN,
                "hw/src/add.c",
                ADD,
                "hw/include/add.h",
                HEADER,
                "__MACOSX/hw/._main.c",
                "junk"));
    return List.of(
        new Work("100.00", Map.of("main.c", MAIN, "add.c", ADD, "add.h", HEADER)),
        new Work("100.00", Map.of("homework 1.zip", project, "report.pdf", "%PDF")),
        new Work("50.00", Map.of("sum.c", WRONG, "report.docx", "PK")),
        new Work("100.00", Map.of("main.c", STARTER, "my_sum.c", RIGHT)),
        new Work("100.00", Map.of("풀이.py", PYTHON)),
        new Work("0.00", Map.of("main.c", "int main( {")),
        new Work("100.00", Map.of("run.py", "from adding import *", "adding.py", PYTHON)),
        new Work("100.00", Map.of("main.c", RIGHT, "old.zip", zip(UTF_8, Map.of("main.c", WRONG)))),
        new Work("100.00", Map.of("2_sum.c", RIGHT.replace("\n", "\r\n"), "a.exe", "MZ")),
        new Work("-", Map.of("solution.c", WRONG, "solution_fixed.c", RIGHT)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Moodle", "flat Moodle", "Canvas", "Blackboard"})
  void gradesAMessyClassInOneLine(String site) throws IOException {
    Tools.needs("python3");
    Map<String, Object> export = new HashMap<>();
    List<String> expected = new ArrayList<>();
    List<Work> works = works();
    for (int i = 0; i < 3 * works.size(); i++) {
      Work work = works.get(i % works.size());
      String name = NAMES.get(i % NAMES.size());
      boolean again = i >= 2 * works.size();
      int id = 100 + i;
      switch (site) {
        case "Canvas" -> addCanvas(export, name, id, work, again);
        case "Blackboard" -> addBlackboard(export, name, id, work, again);
        default ->
            work.files.forEach(
                (file, content) ->
                    export.put(
                        name.replace('_', ' ')
                            + "_"
                            + id
                            + "_assignsubmission_file"
                            + (site.equals("Moodle") ? "/" : "_")
                            + file,
                        content));
      }
      expected.add((site.equals("Blackboard") ? "s_" : "") + id + " " + work.score);
    }
    Files.createDirectories(scratch.resolve("starter"));
    Files.writeString(scratch.resolve("starter/main.c"), STARTER.replace("\n", "\r\n"));

    Finished run = gradeExport(export, "--starter", scratch.resolve("starter"));

    assertThat(grades("id", "score")).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(run.out())
        .contains(
            site.replace("flat ", "") + " export of 30 students",
            "No score yet for 3 submissions",
            "but solution_fixed.c scores 100.00");
    assertThat(grades("student")).contains(site.equals("Canvas") ? "김민수" : "김 민수");
    assertThat(grades("late").stream().filter("true"::equals))
        .hasSize(site.equals("Canvas") ? 10 : 0);
    for (String feedback : grades("feedback")) {
      assertThat(latest(feedback)).exists();
    }
  }

  private static void addCanvas(
      Map<String, Object> export, String name, int id, Work work, boolean again) {
    String whose =
        name.toLowerCase(Locale.ROOT).replace(" ", "") + (again ? "_LATE_" : "_") + id + "_";
    work.files.forEach(
        (file, content) ->
            export.put(
                whose + (9000 + export.size()) + "_" + (again ? file.replace(".", "-2.") : file),
                content));
  }

  private static void addBlackboard(
      Map<String, Object> export, String name, int id, Work work, boolean again) {
    String whose = "HW_1_s_" + id + "_poging_2026-10-0";
    if (again) {
      export.put(whose + "1-23-00-00_main.c", RIGHT);
      export.put(whose + "1-23-00-00.txt", "Naam: " + name + " (s_" + id + ")\n");
    }
    StringBuilder receipt =
        new StringBuilder("Naam: " + name + " (s_" + id + ")\r\nBestanden:\r\n");
    work.files.forEach(
        (file, content) -> {
          String stored =
              file.equals("add.c")
                  ? "HW_1_" + id + ".c"
                  : whose + "2-09-00-00_" + file.replace(" ", "20");
          export.put(stored, content);
          receipt
              .append("\tOorspronkelijke bestandsnaam: ")
              .append(file)
              .append("\r\n\tBestandsnaam: ")
              .append(stored)
              .append("\r\n\r\n");
        });
    export.put(whose + "2-09-00-00.txt", receipt.toString());
  }

  private Finished gradeExport(Map<String, Object> export, Object... options) throws IOException {
    Path zip = Files.write(scratch.resolve("export.zip"), zip(UTF_8, export));
    return gradeOnly(Stream.concat(Stream.of(zip), Stream.of(options)).toArray());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cs101_2026_1001_ada.c cs101_2026_1002_bob.c",
        "cs101_2026_1001_main.c cs101_2026_1002_main.c",
        "lab_1_17_ada.c lab_1_18_bob.c quiz_2_19_cy.c",
        "a_1_17_main.c a_1_18_main.c b_2_19_main.c",
        "ada_1_1_sum.c bob_1_1_sum.c",
        "hw_1_final_2026-10-01-12-00-00_ada.c hw_1_final_2026-10-02-12-00-00_bob.c"
      })
  void joinsNoStudentsWhoseNamesOnlyResembleASites(String names) throws IOException {
    for (String name : names.split(" ", -1)) {
      write(name, RIGHT);
    }

    assertThat(
            grade("--dry-run")
                .out()
                .lines()
                .filter(line -> line.endsWith("\tsubmission"))
                .map(line -> line.split("\t", -1)[0]))
        .containsExactlyInAnyOrder(names.split(" ", -1));
  }

  @Test
  void readsCanvasInAllItsForms() throws IOException {
    gradeExport(
        Map.of(
            "LATE_anon_x7Qa2_9001_Sum.c", RIGHT,
            "ada_501_9002_sum.c", RIGHT,
            "ada_501_9003_sum-0f8fad5b-d9cb-469f-a165-70867728950e.c", WRONG,
            "bob_502_text.html", "<p>typed</p>",
            "cy_503_9004_main.c", "#include \"part-1.h\"\n",
            "cy_503_9005_part-1.h", RIGHT));

    assertThat(grades("submission", "student", "id", "late", "score"))
        .containsExactly(
            "ada_501 ada 501 false 50.00",
            "anon_x7Qa2 anon x7Qa2 true 100.00",
            "bob_502 bob 502 false -",
            "cy_503 cy 503 false 100.00");
  }

  @Test
  void takesAGroupsNumberForAPartOfItsName() throws IOException {
    gradeExport(
        Map.of(
            "team_7_501_9001_main.c",
            MAIN,
            "team_7_501_9002_add.h",
            ADD,
            "team_8_502_9003_main.c",
            WRONG));

    assertThat(grades("student", "id", "score"))
        .containsExactly("team_7 501 100.00", "team_8 502 50.00");
  }

  @Test
  void theOptionOverrulesTheNames() throws IOException {
    Map<String, Object> export =
        Map.of(
            "hw/Ada_1_assignsubmission_file_/sum.c", RIGHT,
            "hw/Ada_1_assignsubmission_onlinetext_/onlinetext.html", "see the file",
            "hw/Default group_assignsubmission_file_/sum.c", WRONG);

    gradeExport(export);
    assertThat(grades("submission", "student", "id", "score"))
        .containsExactly(
            "hw/Ada_1_assignsubmission_file_ Ada 1 100.00",
            "hw/Default group_assignsubmission_file_ Default group - 50.00");
    gradeExport(export, "--site", "none");
    assertThat(grades("id")).containsExactly("-", "-", "-");
    assertThat(gradeExport(export, "--site", "canvas").err()).contains("is one that Canvas gives");
  }

  @Test
  void readsNamesInTheEncodingThatIsAskedFor() throws IOException {
    Path zip =
        Files.write(
            scratch.resolve("class.zip"),
            zip(Charset.forName("Shift_JIS"), Map.of("能登.c", RIGHT, "能見.c", WRONG)));

    gradeOnly(zip, "--name-encoding", "Shift_JIS");

    assertThat(grades("student", "score")).containsExactlyInAnyOrder("能登 100.00", "能見 50.00");
    assertThat(gradeOnly(zip, "--name-encoding", "Klingon").exitCode()).isEqualTo(64);
  }

  @ParameterizedTest
  @CsvSource({"8, 1", "10, 99", "16, 0"})
  void aSpoiltEntryCostsOnlyItsOwnStudent(int offsetInList, byte value) throws IOException {
    byte[] zip = zip(UTF_8, new TreeMap<>(Map.of("ada_1_1_sum.c", RIGHT, "bob_2_2_sum.c", RIGHT)));
    // The first entry's flags, method and checksum.
    zip[new String(zip, StandardCharsets.ISO_8859_1).indexOf("PK\1\2") + offsetInList] = value;

    gradeOnly(Files.write(scratch.resolve("class.zip"), zip));

    assertThat(grades("student", "score")).containsExactly("ada -", "bob 100.00");
    assertThat(grades("message").get(0))
        .endsWith("download it again, or ask the student for a sound copy");
  }
}
