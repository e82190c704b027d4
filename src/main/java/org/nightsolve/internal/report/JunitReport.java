package org.nightsolve.internal.report;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.apache.commons.io.output.CountingOutputStream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Spool;
import org.nightsolve.internal.changes.Todo;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Row;
import org.nightsolve.internal.row.Status;

/**
 * Writes a test for each row, loss and finding, in the JUnit XML that CI servers read. They refuse
 * a file of 30 MB, so a huge run's passing rows are left out first, and then its failing ones.
 */
public final class JunitReport implements Report {
  private static final int MAX_BYTES_FOR_PASSING = 25_000_000;
  private static final int MAX_BYTES = 29_000_000;

  /**
   * The element is {@code failure}, {@code error} or {@code skipped}; null for a row that passes.
   */
  private record Case(
      String problem,
      String name,
      long nanos,
      @Nullable String element,
      String status,
      String location,
      String message,
      String warnings)
      implements Serializable {}

  private final Path file;
  private final int maxBytesForPassing;

  /** The counts open the file but are known last, so the cases wait. */
  private final Spool<Case> cases;

  private final Map<String, Long> counts = new HashMap<>();
  private long listed;

  public JunitReport(Path file, Path scratch) {
    this(file, scratch, MAX_BYTES_FOR_PASSING);
  }

  JunitReport(Path file, Path scratch, int maxBytesForPassing) {
    this.file = file;
    this.maxBytesForPassing = maxBytesForPassing;
    this.cases = new Spool<>(scratch, Case.class, 1000);
  }

  @Override
  public void row(Row row) throws IOException {
    Outcome outcome = row.outcome();
    String element =
        outcome.status() == Status.MISMATCH
            ? "failure"
            : outcome.status().failing() ? "error" : null;
    element = row.known() == null && !row.repeatsFailure() ? element : "skipped";
    counts.merge(String.valueOf(element), 1L, Long::sum);
    String message = row.known() == null ? outcome.message() : "known: " + row.known();
    cases.add(
        new Case(
            row.file().problem(),
            row.file().path()
                + (outcome.caseNumber() == Outcome.ABSENT ? "" : " #" + outcome.caseNumber()),
            Math.max(0, outcome.solveNanos()),
            element,
            outcome.status().label(),
            element == null ? "" : row.location(),
            Objects.requireNonNullElse(message, ""),
            warnings(row)));
  }

  @Override
  public void failure(Todo todo) throws IOException {
    counts.merge("failure", 1L, Long::sum);
    cases.add(
        new Case(
            todo.label(),
            todo.location(),
            0,
            "failure",
            todo.label(),
            todo.location(),
            todo.message(),
            ""));
  }

  @Override
  public void finish(RunSummary run) throws IOException {
    try (CountingOutputStream out =
        new CountingOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      XMLStreamWriter xml =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
      xml.writeStartDocument("UTF-8", "1.0");
      startWithTotals(xml, "testsuites", run);
      startWithTotals(xml, "testsuite", run);
      xml.writeAttribute("skipped", Long.toString(counts.getOrDefault("skipped", 0L)));
      // The format's timestamp has neither a zone nor a fraction.
      xml.writeAttribute(
          "timestamp",
          run.info().start().truncatedTo(ChronoUnit.SECONDS).toString().replace("Z", ""));
      writeStory(xml, run);
      cases.forEach(
          test -> {
            if (out.getByteCount() < (test.element == null ? maxBytesForPassing : MAX_BYTES)) {
              write(xml, test);
            }
          });
      if (listed < total()) {
        start(xml, "system-out");
        xml.writeCharacters(
            "To keep this file under 30 MB, only "
                + listed
                + " rows are listed; results.csv has them all.");
      }
      xml.writeEndDocument();
      xml.writeCharacters("\n");
      xml.flush();
    } catch (XMLStreamException e) {
      throw asIoException(e);
    }
  }

  @Override
  public void close() throws IOException {
    cases.close();
  }

  /** The names of the row's warnings, and then its message, which spells out a package's. */
  private static String warnings(Row row) {
    List<String> names = row.file().warnings();
    String words = row.outcome().message();
    return names.isEmpty()
        ? ""
        : "Warnings: " + String.join(", ", names) + (words == null ? "" : ". " + words);
  }

  private static void writeStory(XMLStreamWriter xml, RunSummary run) throws XMLStreamException {
    start(xml, "properties");
    for (Topic topic : Topic.values()) {
      xml.writeEmptyElement("property");
      xml.writeAttribute("name", topic.label());
      xml.writeAttribute("value", Long.toString(run.agenda().count(topic)));
    }
    xml.writeEndElement();
  }

  private long total() {
    return counts.values().stream().mapToLong(Long::longValue).sum();
  }

  private void startWithTotals(XMLStreamWriter xml, String element, RunSummary run)
      throws XMLStreamException {
    start(xml, element);
    xml.writeAttribute("name", "nightsolve");
    xml.writeAttribute("tests", Long.toString(total()));
    xml.writeAttribute("failures", Long.toString(counts.getOrDefault("failure", 0L)));
    xml.writeAttribute("errors", Long.toString(counts.getOrDefault("error", 0L)));
    xml.writeAttribute("time", seconds(run.duration().toNanos()));
  }

  private void write(XMLStreamWriter xml, Case test) throws IOException {
    listed++;
    try {
      start(xml, "testcase");
      xml.writeAttribute("classname", "nightsolve." + Printable.escape(test.problem));
      xml.writeAttribute("name", Printable.escape(test.name));
      xml.writeAttribute("time", seconds(test.nanos));
      if (test.element != null) {
        xml.writeStartElement(test.element);
        xml.writeAttribute("type", test.status);
        xml.writeAttribute("message", Printable.escape(test.message));
        xml.writeCharacters(Printable.escape(test.location + ": " + test.message));
        xml.writeEndElement();
      }
      if (!test.warnings.isEmpty()) {
        xml.writeStartElement("system-out");
        xml.writeCharacters(Printable.escape(test.warnings));
        xml.writeEndElement();
      }
      xml.writeEndElement();
    } catch (XMLStreamException e) {
      throw asIoException(e);
    }
  }

  private static void start(XMLStreamWriter xml, String element) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
  }

  private static IOException asIoException(XMLStreamException failure) {
    return failure.getCause() instanceof IOException cause ? cause : new IOException(failure);
  }

  private static String seconds(long nanos) {
    return BigDecimal.valueOf(nanos / 1000, 6).toPlainString();
  }
}
