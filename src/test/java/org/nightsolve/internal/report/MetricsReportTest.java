package org.nightsolve.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.Status;

class MetricsReportTest {
  private String text;

  @BeforeEach
  void write(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("metrics.prom");
    new MadeUpRun()
        .pass("1.in", "5")
        .fault(MadeUpRun.HOSTILE, Status.INVALID, MadeUpRun.HOSTILE)
        .change("1.in", Change.Kind.FIXED)
        .writeTo(new MetricsReport(file));
    text = Files.readString(file);
  }

  @Test
  void givesTheTotalsWithTheirZeros() {
    assertThat(text.lines())
        .contains(
            "nightsolve_run_timestamp_seconds " + MadeUpRun.START.getEpochSecond(),
            "nightsolve_run_duration_seconds 1.250",
            "nightsolve_exit_code 4",
            "nightsolve_failing_rows 1",
            "nightsolve_rows{problem=\"boss\",status=\"invalid\"} 1",
            "nightsolve_rows{problem=\"boss\",status=\"pass\"} 0",
            "nightsolve_files 2",
            "nightsolve_files_skipped 2",
            "nightsolve_changes{kind=\"fixed\"} 1",
            "nightsolve_changes{kind=\"regressed\"} 0");
  }

  @Test
  void aJobsNameLabelsEverySample(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("metrics.prom");
    new MadeUpRun().named("a \"b\" \\\n").pass("1.in", "5").writeTo(new MetricsReport(file));

    assertThat(Files.readAllLines(file))
        .filteredOn(line -> !line.startsWith("#"))
        .isNotEmpty()
        .allMatch(line -> line.contains("{name=\"a \\\"b\\\" \\\\\\\\n\""));
  }

  @Test
  void leavesOutTheTotalThatASumWouldCountTwice() {
    assertThat(text).doesNotContain("problem=\"all\"");
  }

  @Test
  void isNothingButDescribedGauges() {
    assertThat(text)
        .matches(
            "(?:# HELP (nightsolve_[a-z_]+) .+\n"
                + "# TYPE \\1 gauge\n"
                + "(?:\\1(?:\\{[a-z=\",]+})? [0-9.]+\n"
                + ")+)+");
  }
}
