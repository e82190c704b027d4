package org.nightsolve.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuditCommandTest extends Workspace {
  private Finished audit(Object... options) {
    return Finished.nightsolve(arguments("audit", options));
  }

  private Path copy() {
    return scratch.resolve("copy");
  }

  private Finished auditCopy() {
    return Finished.nightsolve("audit", copy(), "-o", output(), "--require-answers");
  }

  private List<String> coverage() throws IOException {
    return cells(latest("coverage.csv"), "problem", "kind", "check", "met", "path");
  }

  private static Map<String, String> contents(Path folder) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(folder.relativize(file).toString(), Files.readString(file));
      }
    }
    return contents;
  }

  @Test
  void givesEachFileOneRowWithItsFirstFault() throws IOException {
    write("atoms/1.in", TWO_CASES);
    write("atoms/1.ans", "#1 3\n#2 0\n");
    write("atoms/2.in", TWO_CASES.replace("0 0 0 1", "0 0 0 2"));
    write("atoms/2.ans", "#1 3\n#2 2\n");
    write("boss/nobody.in", "6 6 1\naX....\nX.....\n......\n......\n......\n.....B\na 1\n10\n");
    write("mutalisk/1.in", MUTALISK);
    write("mutalisk/2.in", "3\r\n1 2 3\r\n");
    write("mutalisk/3.in", "2\n012 +10\n");
    write("mutalisk/4.in", "2\n5 61\n");
    write("mutalisk/10.in", MUTALISK);
    write("mutalisk/11.in", "1\n9\n");
    write("mutalisk/11.ans", "1");
    write("mutalisk/12.in", "3\n1 2");

    assertThat(audit().exitCode()).isEqualTo(4);

    assertThat(results("path", "case", "status", "code", "line", "column"))
        .containsExactly(
            "atoms/1.in - pass - - -",
            "atoms/2.in - mismatch - - -",
            "boss/nobody.in - invalid range - -",
            "mutalisk/1.in - solved - - -",
            "mutalisk/2.in - invalid format 1 2",
            "mutalisk/3.in - invalid format 2 1",
            "mutalisk/4.in - invalid range 2 3",
            "mutalisk/10.in - invalid duplicate - -",
            "mutalisk/11.in - invalid format 1 2",
            "mutalisk/12.in - invalid truncated 2 4");
    assertThat(results("message"))
        .contains(
            "case 2: nightsolve's answer is 0, but the answer file has 2",
            "the same instance as mutalisk/1.in",
            "answer file mutalisk/11.ans:1:2: no newline at the end of the file");
  }

  @Test
  void namesEveryFaultOfAFile() throws IOException {
    write("mutalisk/1.in", MUTALISK);
    write("mutalisk/2.in", "3\n12 10 4 \n");
    write("mutalisk/2.ans", "3\n");

    audit();

    assertThat(results("code", "message").get(1))
        .isEqualTo(
            "format a trailing space; also, nightsolve's answer is 2, but the answer file has 3;"
                + " also, the same instance as mutalisk/1.in");
  }

  @ParameterizedTest
  @CsvSource({
    "15.0, pass -",
    "15.01, pass -",
    "15, invalid format",
    "15.00, invalid format",
    "1.5e1, invalid format",
    "16.0, mismatch -"
  })
  void aTowersAnswerIsWrittenAsTheJudgesAreAndMayBeALittleOff(String answer, String row)
      throws IOException {
    write("1.in", TOWERS);
    write("1.ans", answer + "\n");

    audit();

    assertThat(results("status", "code")).containsExactly(row);
  }

  @Test
  void namesTheGapsOfAFaultlessSetAndFails() throws IOException {
    write("mutalisk/1.in", MUTALISK);
    write("mutalisk/2.in", "3\n13 1 49\n");
    write("mutalisk/beyond.in", "1\n0\n");

    Finished finished = audit("--exclude", "beyond.in");

    assertThat(finished.exitCode()).isEqualTo(3);
    assertThat(finished.out())
        .contains("2 of 4 bounds reached", "an SCV's hp = 60", "assumes-three");
    assertThat(Files.readString(latest("report.html")))
        .contains("✓ strongest-first", "✗ assumes-three");
    assertThat(audit("--exclude", "beyond.in", "--fail-on", "new").exitCode()).isZero();
    audit();
    assertThat(coverage())
        .allMatch(row -> row.startsWith("mutalisk "))
        .contains(
            "mutalisk bound the number of SCVs N = 1 false -",
            "mutalisk bound the number of SCVs N = 3 true mutalisk/1.in",
            "mutalisk bound an SCV's hp = 1 true mutalisk/2.in",
            "mutalisk mistake strongest-first true mutalisk/1.in",
            "mutalisk mistake assumes-three false -");
  }

  @Test
  void anErrorWithinTheToleranceExposesNothing() throws IOException {
    write("towers/1.in", "2 2 99 0 0\n2 0\n4 0\n");

    audit();
    assertThat(coverage()).contains("towers mistake integer-halving false -");
    audit("--tolerance", "0.001");
    assertThat(coverage()).contains("towers mistake integer-halving true towers/1.in");
  }

  @Test
  void findsTheFirstOfManyDuplicatesOnAnyNumberOfThreads() throws IOException {
    List<String> expected = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      write("mutalisk/" + i + ".in", "2\n" + (1 + i % 100 / 10) + " " + (1 + i % 10) + "\n");
      expected.add(i < 100 ? "-" : "the same instance as mutalisk/" + i % 100 + ".in");
    }
    audit("--threads", 1, "--reports", "none");
    List<String> alone = coverage();

    audit("--threads", 8, "--reports", "none");

    assertThat(results("message")).isEqualTo(expected);
    assertThat(coverage()).isEqualTo(alone);
  }

  @ParameterizedTest
  @ValueSource(strings = {"towers", "boss", "atoms", "mutalisk"})
  void theEdgeSetPassesAndNeedsNoRepair(String problem) throws IOException {
    assertThat(
            Finished.nightsolve("generate", problem, "--shape", "edge", "-o", input()).exitCode())
        .isZero();

    assertThat(audit("--repair", copy()).exitCode()).isZero();

    assertThat(results("status")).containsOnly("pass");
    assertThat(cells(latest("coverage.csv"), "met")).hasSizeGreaterThan(10).containsOnly("true");
    assertThat(contents(copy()).equals(contents(input()))).isTrue();
  }

  @Test
  void theRepairedExamplesPass() {
    assertThat(Finished.nightsolve("audit", "input", "-o", output(), "--repair", copy()).exitCode())
        .isEqualTo(4);

    assertThat(auditCopy().exitCode()).isZero();
  }

  @Test
  void repairMendsWhatItCanAndLeavesOutTheRest() throws IOException {
    write("a/1.in", "\uFEFF3\r\n012 10 4");
    write("a/1.ans", "7\n");
    write("a/1.txt", "1\n20\n");
    write("a/2.in", MUTALISK);
    write("a/3.in", "1\n61\n");
    write("a/4.in", "3\n1");
    write("a/b/scv.in.1a", "1\n30\n");
    write("a/b/scv.out.1a", "four\n");
    Map<String, String> before = contents(input());

    Finished finished = audit("--repair", copy(), "--problem", "mutalisk");

    assertThat(finished.out()).contains("3 tests kept, 3 left out");
    assertThat(contents(input())).isEqualTo(before);
    Map<String, String> repaired = contents(copy());
    assertThat(repaired.keySet().removeIf(name -> name.startsWith("a/mutalisk-edge-"))).isTrue();
    assertThat(repaired)
        .isEqualTo(
            Map.of(
                "a/testset.toml",
                "problem = \"mutalisk\"\n",
                "a/1.in",
                MUTALISK,
                "a/1.ans",
                "2\n",
                "a/1-2.in",
                "1\n20\n",
                "a/1-2.ans",
                "3\n",
                "a/b/scv.in.1a.in",
                "1\n30\n",
                "a/b/scv.in.1a.ans",
                "4\n"));
    assertThat(auditCopy().exitCode()).isZero();
  }

  @Test
  void aCopyIsReadAsItsOwnProblemWhateverItsPathSays() throws IOException {
    write("boss/1.in", MUTALISK);

    audit("--problem", "mutalisk", "--repair", copy());

    assertThat(copy().resolve("boss/1-mutalisk.in")).exists();
    assertThat(auditCopy().exitCode()).isZero();
  }

  @Test
  void repairsAnArchive() throws IOException {
    Path zip = scratch.resolve("set.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      out.putNextEntry(new ZipEntry("a/1.in"));
      out.write("3\r\n12 10 4".getBytes(UTF_8));
    }

    Finished.nightsolve("audit", zip, "--problem", "mutalisk", "-o", output(), "--repair", copy());

    assertThat(copy().resolve("set/a/1.in")).hasContent(MUTALISK);
    assertThat(auditCopy().exitCode()).isZero();
  }

  @Test
  void repairNeverWritesAmongOtherFiles() throws IOException {
    Path test = write("1.in", MUTALISK);
    Path link = Files.createSymbolicLink(scratch.resolve("link"), input());
    Path taken = Files.createDirectories(scratch.resolve("taken/already")).getParent();

    for (Path folder :
        List.of(
            input(), input().resolve("new/copy"), link.resolve("copy"), test, taken, output())) {
      assertThat(audit("--repair", folder).exitCode()).as("%s", folder).isEqualTo(64);
    }
    assertThat(audit("--repair", copy(), "--dry-run").exitCode()).isZero();

    assertThat(names(input())).containsExactly("1.in");
    assertThat(names(scratch)).containsExactly("link", "set", "taken");
  }
}
