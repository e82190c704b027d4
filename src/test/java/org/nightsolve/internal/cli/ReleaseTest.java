package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.cli.Finished.nightsolve;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.exec.Tools;

/**
 * What the releases offer to scripts. A later release may add after these names, and may change
 * none of them. The expected values are those of real runs: {@code run} and {@code judge} of 1.0.0,
 * and {@code audit}, {@code grade} and {@code verify} of 1.1.0.
 */
class ReleaseTest extends Workspace {
  private static final Path FORMAT_1 = Path.of("src/test/resources/format-1");
  private static final String ALL_REPORTS = "xlsx,html,junit,metrics";
  private static final String BATCH_OPTIONS =
      "-o --output --threads --include --exclude --dry-run --reports --csv-delimiter --csv-bom"
          + " --fail-on --keep --job -q --quiet --config";
  private static final String FOLDER_OPTIONS =
      BATCH_OPTIONS
          + " --problem --timeout --tolerance --strict --require-answers --named-only --archives";
  private static final String LIMITS = " --time-limit --memory-limit --isolate";
  private static final String CHECKERS = " --compare --tolerance --checker --testlib-checker";

  /** All but the times, the change and the message, whose wording is not promised. */
  private static final String[] STABLE_COLUMNS =
      "path,problem,case,status,answer,expected,code,line,column,warnings,size,bytes,expected_path,sha256"
          .split(",");

  @ParameterizedTest
  @CsvSource({
    "run, " + FOLDER_OPTIONS + " --write-answers",
    "judge, " + FOLDER_OPTIONS + LIMITS + " --program --source --compare --within-limits",
    "audit, " + FOLDER_OPTIONS + " --repair",
    "grade, " + BATCH_OPTIONS + LIMITS + CHECKERS + " --tests --incremental",
    "verify, " + BATCH_OPTIONS + LIMITS + " --all-tests --incremental --strict --write-answers",
    "solve, --problem --strict",
    "explain, --problem --case --json --svg",
    "diff, -h --help",
    "generate, -o --output --count --seed --size --shape",
    "hunt, --program --source --generator --reference --from --count --seed --seconds --timeout -o"
        + " --output"
        + LIMITS
        + CHECKERS
  })
  void everyCommandKeepsItsOptions(String command, String options) {
    assertThat(Main.model(List.of()).getSubcommands().get(command).getCommandSpec().optionsMap())
        .containsKeys(options.split(" "));
    assertThat(nightsolve(command, "--help").exitCode()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"run", "judge"})
  void everyConfigurationKeyKeepsItsMeaning(String command) throws IOException {
    write("1.in", MUTALISK);
    write("1.ans", "2");
    Path config =
        Files.writeString(
            scratch.resolve("nightsolve.toml"),
            """
            input = ["set"]
            include = ["*.in"]
            exclude = ["drafts"]
            problem = "mutalisk"
            dry-run = false
            threads = 3
            timeout = 45
            tolerance = 0.5
            strict = true
            require-answers = true
            write-answers = false
            program = "echo 2"
            output = "reports"
            reports = ["junit"]
            csv-delimiter = ";"
            csv-bom = true
            keep = 7
            fail-on = "new"
            quiet = true
            """);

    assertThat(nightsolve(command, "--config", config)).isEqualTo(new Finished(0, "", ""));
    assertThat(json(latest("summary.json")).at("/run/options").toString())
        .startsWith("{\"program\":" + (command.equals("run") ? "null" : "\"echo 2\""))
        .contains(
            "\"problem\":\"mutalisk\",\"threads\":3,\"timeout\":45,\"tolerance\":0.5,\"strict\":true,\"require-answers\":true,\"include\":[\"*.in\"],\"exclude\":[\"drafts\"],\"write-answers\":false,\"reports\":[\"junit\"],\"csv-delimiter\":\";\",\"csv-bom\":true,\"fail-on\":\"new\",\"keep\":7");
  }

  @Test
  void exitCodesKeepTheirMeanings() throws IOException {
    ofMutalisk();
    Path file = write("1.in", MUTALISK);
    assertThat(run().exitCode()).isZero();
    write("1.ans", "3");
    assertThat(run().exitCode()).isEqualTo(3);
    assertThat(nightsolve("solve", write("2.in", "")).exitCode()).isEqualTo(4);
    assertThat(run().exitCode()).isEqualTo(4);
    assertThat(run("--timeout", "0.000000001").exitCode()).isEqualTo(5);
    assertThat(run("--no-such-option").exitCode()).isEqualTo(64);
    assertThat(run(scratch.resolve("absent")).exitCode()).isEqualTo(66);
    assertThat(run("-o", file.resolve("below")).exitCode()).isEqualTo(74);
    assertThat(nightsolve("hunt", "mutalisk", "--program", "echo 0", "-o", scratch).exitCode())
        .isEqualTo(3);
  }

  @Test
  void judgeGivesTheStoredRowsButForAStrayAnswerFile() throws IOException {
    Path stored = repeat("judged");

    assertThat(names(latest(""))).containsAll(names(stored));
    List<String> rows = cells(stored.resolve("results.csv"), STABLE_COLUMNS);
    assertThat(rows.get(0)).contains("9.ans", "orphan-answer");
    assertThat(ownRows()).isEqualTo(rows.subList(1, rows.size()));
    assertThat(changesSince(stored)).containsExactly("9.ans,,removed,,invalid,,,,,,,,");
    assertThat(statistics(latest("")).subList(1, 4)).isEqualTo(statistics(stored).subList(1, 4));
  }

  @Test
  void theSameFilesGiveTheStoredRows() throws IOException {
    Path stored = repeat("run");

    assertThat(names(latest(""))).containsAll(names(stored));
    assertThat(ownRows()).isEqualTo(cells(stored.resolve("results.csv"), STABLE_COLUMNS));
    assertThat(statistics(latest("")).subList(1, 5)).isEqualTo(statistics(stored).subList(1, 5));
    assertThat(changesSince(stored)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "audited, coverage.csv, problem kind check met path",
    "graded, grades.csv, submission language verdict passed tests score sample secret",
    "graded, verdicts.csv, submission test verdict score reused",
    "verified, verdicts.csv, submission test verdict score reused"
  })
  void eachCommandGivesItsStoredRowsAndTables(String name, String table, String columns)
      throws IOException {
    Path stored = repeat(name);

    // 1.1.0 did not warn that time_limit is no key of the legacy format.
    assertThat(ownRows())
        .isEqualTo(
            cells(stored.resolve("results.csv"), STABLE_COLUMNS).stream()
                .map(
                    row ->
                        row.replaceFirst(
                            "^(problem.yaml package - pass( -){5}) -", "$1 bad-metadata"))
                .toList());
    assertThat(cells(latest(table), columns.split(" ")))
        .isEqualTo(cells(stored.resolve(table), columns.split(" ")));
    assertThat(changesSince(stored)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"run", "judged", "audited", "graded", "verified"})
  void columnsFieldsAndMetricsKeepTheirOrder(String name) throws IOException {
    Path stored = repeat(name);

    for (String table : names(stored).stream().filter(file -> file.endsWith(".csv")).toList()) {
      assertThat(header(latest(table)) + ",").startsWith(header(stored.resolve(table)) + ",");
    }
    for (String list : List.of("results", "summary")) {
      for (String object : List.of("", "/run", "/run/options", "/" + list + "/1")) {
        assertThat(fields(json(latest(list + ".json")).at(object)))
            .startsWith(fields(json(stored.resolve(list + ".json")).at(object)));
      }
    }
    assertThat(series(latest("metrics.prom"))).startsWith(series(stored.resolve("metrics.prom")));
  }

  /** Does again what the stored run did, and returns that run's folder. */
  private Path repeat(String name) throws IOException {
    Path stored = FORMAT_1.resolve(name);
    JsonNode run = json(stored.resolve("summary.json")).get("run");
    Folders.copy(FORMAT_1.resolve("input"), input());
    addEvidence();
    Path input = input();
    List<Object> args =
        new ArrayList<>(
            switch (name) {
              case "run" -> List.of("run", input);
              case "judged" ->
                  List.of("judge", input, "--program", run.at("/options/program").textValue());
              case "audited" -> List.of("audit", input);
              case "graded" ->
                  List.of(
                      "grade",
                      FORMAT_1.resolve("class/submissions"),
                      "--tests",
                      FORMAT_1.resolve("class/tests"));
              default -> List.of("verify", FORMAT_1.resolve("package"));
            });
    if (run.at("/options").has("isolate")) {
      Tools.needsIsolation();
    }
    args.addAll(List.of("-o", output(), "--reports", ALL_REPORTS));
    assertThat(nightsolve(args.toArray()).exitCode()).isEqualTo(run.get("exit_code").intValue());
    return stored;
  }

  /** The summary's rows without their times. */
  private static List<String> statistics(Path run) throws IOException {
    Path summary = run.resolve("summary.csv");
    return cells(summary, header(summary).split(",solve_ms_total", -1)[0].split(","));
  }

  private static String header(Path csv) throws IOException {
    return Files.readAllLines(csv).get(0);
  }

  private static JsonNode json(Path file) throws IOException {
    return new ObjectMapper().readTree(file.toFile());
  }

  /** Each field's name and type. */
  private static String[] fields(JsonNode object) {
    assertThat(object.isObject()).isTrue();
    return object.properties().stream()
        .map(field -> field.getKey() + " " + field.getValue().getNodeType())
        .toArray(String[]::new);
  }

  private static String[] series(Path metrics) throws IOException {
    return Files.readAllLines(metrics).stream()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.substring(0, line.lastIndexOf(' ')))
        .toArray(String[]::new);
  }

  private List<String> ownRows() throws IOException {
    return results(STABLE_COLUMNS).stream().filter(row -> !row.startsWith(EVIDENCE)).toList();
  }

  private List<String> changesSince(Path stored) {
    return nightsolve("diff", stored, latest(""))
        .out()
        .lines()
        .skip(1)
        .filter(row -> !row.startsWith(EVIDENCE))
        .toList();
  }
}
