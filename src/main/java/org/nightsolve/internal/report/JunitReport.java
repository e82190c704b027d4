package org.nightsolve.internal.report;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import org.nightsolve.internal.model.Outcome;
import org.nightsolve.internal.model.Row;
import org.nightsolve.internal.model.RunSummary;
import org.nightsolve.internal.model.Status;
import org.nightsolve.internal.text.Printable;

/** Writes a test case for each row, in the JUnit XML that CI servers read. */
public final class JunitReport implements Report {
  /**
   * The counts open the file but are known last, so this much is left for them. What they don't
   * need is filled with spaces, which XML allows inside a tag.
   */
  private static final int OPENING_BYTES = 400;

  private final FileChannel channel;
  private final XmlOutput xml;

  public JunitReport(Path file) throws IOException {
    channel =
        FileChannel.open(
            file,
            StandardOpenOption.CREATE,
            StandardOpenOption.TRUNCATE_EXISTING,
            StandardOpenOption.WRITE);
    xml = new XmlOutput(Channels.newOutputStream(channel));
    xml.markup(" ".repeat(OPENING_BYTES)).markup(">\n");
  }

  @Override
  public void row(Row row) throws IOException {
    Outcome outcome = row.outcome();
    xml.markup("    <testcase classname=\"nightsolve.").text(row.file().problem());
    xml.markup("\" name=\"").text(Printable.escape(row.file().path()));
    if (outcome.caseNumber() != Outcome.ABSENT) {
      xml.markup(" #" + outcome.caseNumber());
    }
    xml.markup("\" time=\"").markup(seconds(Math.max(0, outcome.solveNanos())));
    if (outcome.status() == Status.MISMATCH) {
      endWith("failure", row);
    } else if (outcome.status().failing()) {
      endWith("error", row);
    } else {
      xml.markup("\"/>\n");
    }
  }

  @Override
  public void finish(RunSummary summary) throws IOException {
    xml.markup("  </testsuite>\n</testsuites>\n").drain();
    long tests = summary.all().cases();
    long failures = summary.all().count(Status.MISMATCH);
    long errors = summary.all().failures() - failures;
    String totals =
        (" name=\"nightsolve\" tests=\"" + tests + "\" failures=\"" + failures + "\"")
            + (" errors=\"" + errors + "\" time=\"" + seconds(summary.duration().toNanos()) + "\"");
    // The format's timestamp has neither a zone nor a fraction.
    String start =
        summary.info().start().truncatedTo(ChronoUnit.SECONDS).toString().replace("Z", "");
    channel.position(0);
    xml.markup(XmlOutput.DECLARATION).markup("<testsuites" + totals + ">\n");
    xml.markup("  <testsuite" + totals + " skipped=\"0\" timestamp=\"" + start + "\"").drain();
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private void endWith(String element, Row row) throws IOException {
    String status = row.outcome().status().label();
    String message = Printable.escape(Objects.requireNonNullElse(row.outcome().message(), status));
    xml.markup("\">\n      <").markup(element).markup(" type=\"").markup(status);
    xml.markup("\" message=\"").text(message).markup("\">");
    xml.text(Printable.escape(row.location())).markup(": ").text(message);
    xml.markup("</").markup(element).markup(">\n    </testcase>\n");
  }

  private static String seconds(long nanos) {
    return BigDecimal.valueOf(nanos / 1000, 6).toPlainString();
  }
}
