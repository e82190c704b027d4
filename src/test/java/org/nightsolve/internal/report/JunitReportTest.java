package org.nightsolve.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.row.Status;
import org.w3c.dom.Document;

class JunitReportTest {
  @TempDir Path folder;
  private Document document;

  @Test
  void countsMismatchesAsFailuresAndTheOtherFaultsAsErrors() throws Exception {
    write(
        new MadeUpRun()
            .pass("1.in", "5")
            .mismatch("2.in", "5", "6")
            .fault("3.in", Status.INVALID, "not a number")
            .fault("4.in", Status.TIMEOUT, "too slow")
            .fault("5.in", Status.ERROR, "crashed"));

    for (String element : List.of("/testsuites", "/testsuites/testsuite")) {
      assertThat(at(element + "/@tests")).isEqualTo("5").isEqualTo(at("count(//testcase)"));
      assertThat(at(element + "/@failures")).isEqualTo("1").isEqualTo(at("count(//failure)"));
      assertThat(at(element + "/@errors")).isEqualTo("3").isEqualTo(at("count(//error)"));
    }
    assertThat(at("//testsuite/@timestamp")).isEqualTo("2026-03-01T02:00:00");
    assertThat(at("//testcase[failure]/@name")).isEqualTo("2.in #1");
    assertThat(at("//testcase[failure]/@time")).isEqualTo("0.001500");
    assertThat(at("//failure/@message"))
        .isEqualTo("nightsolve's answer is 5, but the answer file has 6");
    assertThat(at("//error[@type='invalid']")).isEqualTo("3.in:3:7: not a number");
  }

  @Test
  void keepsHostileTextAsText() throws Exception {
    String longerThanTheBuffer = MadeUpRun.HOSTILE + "x".repeat(100_000);
    write(new MadeUpRun().fault(MadeUpRun.HOSTILE, Status.INVALID, longerThanTheBuffer));

    assertThat(at("//testcase/@name")).isEqualTo(Printable.escape(MadeUpRun.HOSTILE));
    assertThat(at("//error/@message")).isEqualTo(Printable.escape(longerThanTheBuffer));
    assertThat(at("count(//*[not(ancestor-or-self::properties)][not(self::system-out)])"))
        .isEqualTo("4");
  }

  @Test
  void leavesOutPassingRowsPastItsSizeAndSaysSo() throws Exception {
    MadeUpRun run = new MadeUpRun();
    IntStream.range(0, 2500).forEach(i -> run.pass(i + ".in", "1"));
    Path file = folder.resolve("junit.xml");
    run.mismatch("last.in", "1", "2").writeTo(new JunitReport(file, folder, 50_000));

    assertThat(Files.size(file)).isLessThan(70_000);
    assertThat(Files.readString(file))
        .contains("tests=\"2501\"", "last.in", "results.csv has them all");
  }

  private void write(MadeUpRun run) throws Exception {
    Path file = folder.resolve("junit.xml");
    run.writeTo(new JunitReport(file, folder));
    document =
        DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(file.toFile());
  }

  private String at(String path) throws XPathExpressionException {
    return XPathFactory.newDefaultInstance().newXPath().evaluate(path, document);
  }
}
