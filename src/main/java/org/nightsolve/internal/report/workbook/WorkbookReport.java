package org.nightsolve.internal.report.workbook;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.nightsolve.internal.base.Spool;
import org.nightsolve.internal.report.Report;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.report.TableWriter;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.row.Table;

/**
 * Writes the workbook: a summary, and a sheet for each table. A zip takes one sheet at a time, so
 * the results go straight into it, and the other tables wait in spools.
 */
public final class WorkbookReport implements Report {
  private static final int EXCEL_ROWS = 1 << 20;

  /** A few megabytes for each waiting sheet, which spares most runs the scratch file. */
  private static final int ROWS_IN_MEMORY = 5000;

  private final Path scratch;
  private final int maxRows;
  private final OutputStream out;
  private final Workbook workbook;
  private final Worksheet summary;
  private final List<TableSheet> streamed = new ArrayList<>();
  private final Map<TableSheet, Spool<Object[]>> spooled = new LinkedHashMap<>();

  public WorkbookReport(Path file, Path scratch) throws IOException {
    this(file, scratch, EXCEL_ROWS);
  }

  /** A workbook whose sheets have at most {@code maxRows} rows, the header included. */
  WorkbookReport(Path file, Path scratch, int maxRows) throws IOException {
    this.scratch = scratch;
    this.maxRows = maxRows;
    out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16);
    workbook = new Workbook(out, "nightsolve", null);
    workbook.setCompressionLevel(Deflater.BEST_SPEED);
    // LibreOffice gives cells without a style this font, whatever the file says.
    workbook.setGlobalDefaultFont("Arial", 10);
    summary = workbook.newWorksheet("Summary");
  }

  /** Adds a sheet after those that there are. */
  public TableWriter addSheet(Table<?> table) {
    TableSheet sheet = new TableSheet(workbook, table, maxRows);
    if (table.name().equals(Tables.RESULTS.name())) {
      streamed.add(sheet);
      return sheet;
    }
    Spool<Object[]> spool = new Spool<>(scratch, Object[].class, ROWS_IN_MEMORY);
    spooled.put(sheet, spool);
    return spool::add;
  }

  @Override
  public void finish(RunSummary run) throws IOException {
    for (TableSheet sheet : streamed) {
      sheet.finish();
    }
    for (Map.Entry<TableSheet, Spool<Object[]>> waiting : spooled.entrySet()) {
      try (Spool<Object[]> spool = waiting.getValue()) {
        spool.forEach(waiting.getKey()::write);
      }
      waiting.getKey().finish();
    }
    new SummarySheet(summary).write(run);
    workbook.finish();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
