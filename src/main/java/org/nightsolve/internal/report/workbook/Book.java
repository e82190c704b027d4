package org.nightsolve.internal.report.workbook;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/**
 * The workbook's file. fastexcel gives every sheet's size as {@code A1}, which streaming readers
 * believe, and writes a form of zip that some refuse. So it writes a draft, and that is copied into
 * a plain zip with the true sizes.
 */
final class Book implements Closeable {
  private static final int BUFFER_BYTES = 1 << 16;

  /** A sheet's size stands within so many bytes of its start. */
  private static final int HEAD_BYTES = 1024;

  private final Path draft;
  private final int maxRows;
  private final OutputStream out;
  private final Workbook workbook;
  private final List<Worksheet> sheets = new ArrayList<>();
  private final Map<String, String> sizes = new HashMap<>();

  Book(Path scratch, int maxRows) throws IOException {
    this.maxRows = maxRows;
    draft = Files.createTempFile(scratch, "workbook", null);
    out = new BufferedOutputStream(Files.newOutputStream(draft), BUFFER_BYTES);
    workbook = new Workbook(out, "nightsolve", null);
    // Compressing twice would cost a fifth of a large run's time.
    workbook.setCompressionLevel(Deflater.NO_COMPRESSION);
    // LibreOffice gives cells without a style this font, whatever the file says.
    workbook.setGlobalDefaultFont("Arial", 10);
  }

  /** Of one sheet, with its header. */
  int maxRows() {
    return maxRows;
  }

  Worksheet newSheet(String name) {
    Worksheet sheet = workbook.newWorksheet(name);
    sheets.add(sheet);
    return sheet;
  }

  void finish(Worksheet sheet, int rows, int columns) throws IOException {
    sizes.put(
        "xl/worksheets/sheet" + (sheets.indexOf(sheet) + 1) + ".xml",
        sheet.range(0, 0, rows - 1, columns - 1).toString());
    sheet.finish();
  }

  void saveAs(Path file) throws IOException {
    workbook.finish();
    out.close();
    try (ZipFile parts = new ZipFile(draft.toFile());
        ZipOutputStream zip =
            new ZipOutputStream(
                new BufferedOutputStream(Files.newOutputStream(file), BUFFER_BYTES))) {
      zip.setLevel(Deflater.BEST_SPEED);
      for (ZipEntry part : Collections.list(parts.entries())) {
        zip.putNextEntry(new ZipEntry(part.getName()));
        try (InputStream in = parts.getInputStream(part)) {
          String size = sizes.get(part.getName());
          if (size != null) {
            zip.write(
                new String(in.readNBytes(HEAD_BYTES), ISO_8859_1)
                    .replace("<dimension ref=\"A1\"", "<dimension ref=\"" + size + "\"")
                    .getBytes(ISO_8859_1));
          }
          IOUtils.copy(in, zip, BUFFER_BYTES);
        }
      }
    }
  }

  @Override
  public void close() throws IOException {
    try (out) {
      Files.deleteIfExists(draft);
    }
  }
}
