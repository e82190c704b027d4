package org.nightsolve.internal.report.workbook;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The workbook's zip file. It takes one part at a time; others can wait in files beside it. */
final class Archive implements Closeable {
  private static final int BUFFER_BYTES = 1 << 16;

  /** Stamping entries with the present time would load the time zone database. */
  private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private final Path file;
  private final Zip zip;
  private final List<Spool> spools = new ArrayList<>();

  private record Spool(String part, Path file, OutputStream out) {}

  Archive(Path file) throws IOException {
    this.file = file;
    zip = new Zip(new BufferedOutputStream(Files.newOutputStream(file), BUFFER_BYTES));
  }

  /** Starts a part in the zip itself. It must be closed before the next one starts. */
  OutputStream entry(String part) throws IOException {
    ZipEntry entry = new ZipEntry(part);
    entry.setTimeLocal(ENTRY_TIME);
    zip.putNextEntry(entry);
    return new FilterOutputStream(zip) {
      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        zip.write(bytes, offset, length);
      }

      @Override
      public void close() throws IOException {
        zip.closeEntry();
      }
    };
  }

  /** Starts a part that {@link #finish} will copy into the zip. */
  OutputStream spool(String part) throws IOException {
    Path spool = file.resolveSibling(file.getFileName() + "." + spools.size() + ".spool");
    OutputStream out = Files.newOutputStream(spool);
    spools.add(new Spool(part, spool, out));
    return out;
  }

  void finish() throws IOException {
    for (Spool spool : spools) {
      try (OutputStream out = entry(spool.part())) {
        Files.copy(spool.file(), out);
      }
    }
    zip.finish();
    zip.flush();
  }

  @Override
  public void close() throws IOException {
    try (zip) {
      for (Spool spool : spools) {
        spool.out().close();
        Files.deleteIfExists(spool.file());
      }
    }
  }

  /** Compressing is most of the workbook's cost, so it is done as fast as it can be. */
  private static final class Zip extends ZipOutputStream {
    Zip(OutputStream out) {
      super(out);
      setLevel(Deflater.BEST_SPEED);
      // The inherited 512 bytes would mean a native call for every few rows.
      buf = new byte[BUFFER_BYTES];
    }
  }
}
