package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.cli.Finished.nightsolve;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunCommandTest extends Workspace {
  @Test
  void everyExamplePasses() throws IOException {
    assertThat(
            nightsolve(
                    "run",
                    "input",
                    "-o",
                    output(),
                    "--require-answers",
                    "--reports",
                    "xlsx,html,junit,metrics")
                .exitCode())
        .isZero();

    assertThat(results("status")).hasSizeGreaterThan(25).containsOnly("pass");
    assertThat(names(latest("")))
        .containsExactly(
            ".files",
            "changes.csv",
            "folders.csv",
            "junit.xml",
            "metrics.prom",
            "report.html",
            "results.csv",
            "results.json",
            "results.xlsx",
            "summary.csv",
            "summary.json",
            "unchecked.csv");
  }

  @Test
  void columnsAreAsReleased() throws IOException {
    ofMutalisk();
    write("1.in", MUTALISK);
    run();

    assertThat(Files.readString(latest("results.csv")))
        .startsWith(
            "path,problem,case,status,answer,expected,change,code,line,column,message,warnings,size,bytes,parse_ms,solve_ms,expected_path,sha256,problem_by,owner,failing_since,known,problem_path\n");
    assertThat(Files.readString(latest("folders.csv")))
        .isEqualTo(
            "folder,owner,files,cases,pass,solved,mismatch,invalid,timeout,error,set_aside\n"
                + ".,,1,1,0,1,0,0,0,0,0\n");
    assertThat(Files.readString(latest("summary.csv")))
        .startsWith(
            "problem,files,cases,pass,solved,mismatch,invalid,timeout,error,warnings,answer_min,answer_median,answer_mean,answer_stddev,answer_max,solve_ms_total,solve_ms_median,solve_ms_p95,solve_ms_max,slowest_path\n");
    assertThat(Files.readString(latest("changes.csv")))
        .isEqualTo(
            "path,case,change,cause,previous_status,status,previous_answer,answer,moved_from,moved_to,previous_score,score,owner\n");
  }

  @Test
  void eachFileGetsItsRowsAndTheWorstSetsTheExitCode() throws IOException {
    write("10.in", TWO_CASES);
    write("10.ans", "#1 3\n#2 7\n");
    write("2.in", TOWERS);
    assertThat(run().exitCode()).isEqualTo(3);
    write("3.in", "2\n1\n0 0 0 1\n1\n0 x 0 1\n");
    write("4.in", MUTALISK);
    write("4.ans", "two");

    Finished run = run();

    assertThat(run.exitCode()).isEqualTo(4);
    assertThat(
            results(
                "path",
                "problem",
                "case",
                "status",
                "answer",
                "expected",
                "code",
                "line",
                "column"))
        .containsExactly(
            "2.in towers 1 solved 15.0 - - - -",
            "3.in atoms - invalid - - syntax 5 3",
            "4.in mutalisk 1 invalid 2 - bad-answer - -",
            "10.in atoms 1 pass 3 3 - - -",
            "10.in atoms 2 mismatch 0 7 - - -");
    assertThat(run.out())
        .contains(
            "3.in:5:3: case 2: expected an atom's y",
            "10.in: case 2: nightsolve's answer is 0, but the answer file has 7",
            "3 of 5 cases failed")
        .doesNotContain("\u001b");
    assertThat(run("--fail-on", "never").exitCode()).isZero();
  }

  @Test
  void jsonHasTypedValuesAndCsvGuardsFormulas() throws IOException {
    write("=1+1.in", "Title\n" + TOWERS);
    write("notes.md", "");
    run("--csv-delimiter", ";", "--csv-bom");

    JsonNode row = new ObjectMapper().readTree(latest("results.json").toFile()).at("/results/0");
    JsonNode summary = new ObjectMapper().readTree(latest("summary.json").toFile());
    assertThat(row.toString())
        .startsWith(
            "{\"path\":\"=1+1.in\",\"problem\":\"towers\",\"case\":1,\"status\":\"solved\",\"answer\":15.0,\"expected\":null")
        .contains("\"warnings\":[\"text-skipped\"]");
    assertThat(summary.at("/run/files_skipped").intValue()).isOne();
    assertThat(Files.readString(latest("results.csv")))
        .startsWith("\uFEFFpath;problem;")
        .contains("\n'=1+1.in;towers;1;solved;15.0;;");
    assertThat(log()).contains("skipped notes.md", "published");
  }

  @Test
  void toleranceIsForTowersOnly() throws IOException {
    write("1-towers.in", TOWERS);
    write("1-towers.ans", "15.15");
    write("2-mutalisk.in", "1\n9000\n");
    write("2-mutalisk.ans", "1001");

    run();
    assertThat(results("status")).containsExactly("pass", "mismatch");
    run("--tolerance", "0.001");
    assertThat(results("status")).containsExactly("mismatch", "mismatch");
  }

  @Test
  void strictAndRequiredAnswersRefuseFiles() throws IOException {
    write("1-mutalisk.in", "1\n61\n");
    write("1-mutalisk.ans", "7");
    write("2-mutalisk.in", MUTALISK);
    write("3-mutalisk.in", MUTALISK);
    write("3-mutalisk.ans", "\uFEFF2");
    write("4-boss.in", "6 6 1\nBXa...\nXX....\n" + "......\n".repeat(4) + "a 1\n10\n");
    write("4-boss.ans", "0");

    run("--strict", "--require-answers");

    assertThat(results("code", "answer", "warnings"))
        .containsExactly(
            "strict - beyond-judge-limits",
            "missing-answer - -",
            "strict - encoding",
            "strict - beyond-judge-limits");
  }

  @Test
  void writesOnlyMissingAnswers() throws IOException {
    write("1.in", TWO_CASES);
    write("2.in", MUTALISK);
    write("2.out", "9");
    write("3.in", "broken");
    write("4.in", MUTALISK);
    write("4.txt", TOWERS);

    Finished run = run("--write-answers");

    assertThat(names(input()))
        .containsExactly("1.ans", "1.in", "2.in", "2.out", "3.in", "4.in", "4.txt");
    assertThat(input().resolve("1.ans")).hasContent("#1 3\n#2 0\n");
    assertThat(run.err()).contains("no answer file was written for 4.in");
  }

  @Test
  void writesNoAnswerThatALaterRunWouldMistake() throws IOException {
    write("in/hard/1.txt", TOWERS);
    write("in/hard/2.txt", TOWERS);
    write("in/hard/2.cpp", "");
    write("Out/hard/1.TXT", "5");
    Path first = write("towers.1", TOWERS);
    write("towers.2", TOWERS);

    Finished run =
        Finished.nightsolve("run", input().resolve("in"), first, "-o", output(), "--write-answers");

    assertThat(names(input().resolve("in/hard")))
        .containsExactly("1.txt", "2.ans", "2.cpp", "2.txt");
    assertThat(input().resolve("towers.ans")).doesNotExist();
    assertThat(run.err()).contains("1.txt: it would hide", "towers.1: another test");
  }

  @Test
  void aSlowOrHugeFileIsOneRow() throws IOException {
    write("atoms1.in", TWO_CASES);
    try (RandomAccessFile sparse =
        new RandomAccessFile(input().resolve("atoms2.in").toFile(), "rw")) {
      sparse.setLength(50L << 30);
    }

    assertThat(run("--timeout", "0.000000001").exitCode()).isEqualTo(5);
    assertThat(results("case", "status", "code", "bytes"))
        .containsExactly("- timeout - 30", "- invalid too-large 53687091200");
  }

  @Test
  void aDryRunListsAndWritesNothing() throws IOException {
    write("1.in", TOWERS);
    write("1.ans", "1");
    write("main.c", "");

    assertThat(run("--dry-run").out())
        .isEqualTo(
            "1.in\ttowers\t1.ans\tsame-stem\tcontent\n"
                + "main.c\tskipped\tnot the name of a test, such as 1.in\n");
    assertThat(output()).doesNotExist();
  }

  @Test
  void quietSpeaksOnlyWhenItFails() throws IOException {
    ofMutalisk();
    write("1.in", MUTALISK);
    assertThat(run("-q")).isEqualTo(new Finished(0, "", ""));
    write("1.ans", "3");
    assertThat(run("-q").out())
        .contains("1.in: nightsolve's answer is 2, but the answer file has 3");
  }

  @Test
  void whatCannotRunLeavesThePreviousRun() throws IOException {
    ofMutalisk();
    Path file = write("1.in", MUTALISK);
    run();
    List<String> runs = names(output().resolve("runs"));

    assertThat(run("--threads", "0").exitCode()).isEqualTo(64);
    assertThat(run("-o", "").exitCode()).isEqualTo(64);
    assertThat(run("").exitCode()).isEqualTo(64);
    assertThat(run("--reports", "pdf").exitCode()).isEqualTo(64);
    assertThat(run("--include", "[").exitCode()).isEqualTo(64);
    assertThat(run("-o", input()).exitCode()).isEqualTo(64);
    assertThat(run(scratch.resolve("absent")).exitCode()).isEqualTo(66);
    assertThat(run("--exclude", "*.in").exitCode()).isEqualTo(66);
    assertThat(run("-o", file.resolve("below")).exitCode()).isEqualTo(74);
    assertThat(names(output().resolve("runs"))).isEqualTo(runs);
    assertThat(names(output()))
        .containsExactly(".journal", ".lock", "history", "latest", "logs", "runs");
  }

  @Test
  void pruningKeepsTheNewestAndTouchesNothingElse() throws IOException {
    ofMutalisk();
    write("1.in", MUTALISK);
    Files.createDirectories(output().resolve("runs/20200101T000000Z/mine"));
    Files.createDirectories(output().resolve("runs/keep-this"));
    List<String> ids = new ArrayList<>();
    for (int night = 0; night < 5; night++) {
      run("--keep", "2", "--reports", "none");
      ids.add(latest("").toRealPath().getFileName().toString());
    }

    assertThat(ids).isSorted().doesNotHaveDuplicates();
    assertThat(names(output().resolve("runs")))
        .containsExactly("20200101T000000Z", ids.get(3), ids.get(4), "keep-this");
  }
}
