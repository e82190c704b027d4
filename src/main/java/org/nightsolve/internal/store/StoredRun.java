package org.nightsolve.internal.store;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.model.PastRun;
import org.nightsolve.internal.model.RunInfo;
import org.nightsolve.internal.model.Status;
import org.nightsolve.internal.text.Printable;

/** A published run folder, read back. */
public final class StoredRun {
  private static final String RESULTS = "results.json";
  private static final String SUMMARY = "summary.json";
  private static final int CHUNK = 1 << 16;

  private final Path folder;
  private final Map<?, ?> run;

  private StoredRun(Path folder, Map<?, ?> run) {
    this.folder = folder;
    this.run = run;
  }

  /** Reads only the head of the results. */
  public static StoredRun open(Path folder) throws IOException {
    try (JsonParser json = StoredJson.open(folder.resolve(RESULTS))) {
      return new StoredRun(folder, StoredJson.readRun(json, "results"));
    }
  }

  /** Why a run could not be read, in one line. */
  public static String reason(IOException failure) {
    return failure instanceof JsonProcessingException
        ? "its JSON is cut off or damaged"
        : Printable.reason(failure);
  }

  /** Whether a folder holds a run's files, whole or not. */
  static boolean looksLikeOne(Path folder) {
    return Files.exists(folder.resolve(RESULTS)) || Files.exists(folder.resolve(SUMMARY));
  }

  public String id() {
    return folder.getFileName().toString();
  }

  /** Whether it had the same inputs, filters and judged program, which makes it comparable. */
  public boolean isSameJob(RunInfo other) {
    return run.get("options") instanceof Map<?, ?> options
        && other.inputs().equals(run.get("inputs"))
        && Objects.equals(options.get("program"), other.program())
        && sameGlobs(options.get("include"), other.options().get("include"))
        && sameGlobs(options.get("exclude"), other.options().get("exclude"));
  }

  /** Opens the rows, having made sure that all can be read: a comparison cannot be taken back. */
  public StoredRows rows() throws IOException {
    if (!matchesItsChecksum()) {
      try (StoredRows rows = new StoredRows(folder.resolve(RESULTS))) {
        rows.verify();
      }
    }
    return new StoredRows(folder.resolve(RESULTS));
  }

  public PastRun night() throws IOException {
    try (JsonParser json = StoredJson.open(folder.resolve(SUMMARY))) {
      Map<?, ?> finished = StoredJson.readRun(json, "summary");
      if (!(StoredJson.readValue(json) instanceof List<?> summaries
          && !summaries.isEmpty()
          && summaries.get(summaries.size() - 1) instanceof Map<?, ?> all)) {
        throw new IOException("it has no summary");
      }
      long cases = StoredJson.number(all, "cases");
      long failures =
          cases
              - StoredJson.number(all, Status.PASS.label())
              - StoredJson.number(all, Status.SOLVED.label());
      return new PastRun(
          id(),
          Instant.parse(StoredJson.field(finished, "start", String.class)),
          cases,
          failures,
          Duration.ofMillis(StoredJson.number(finished, "duration_ms")));
    } catch (DateTimeParseException e) {
      throw new IOException("its start is not a time", e);
    }
  }

  private boolean matchesItsChecksum() {
    try (JsonParser json = StoredJson.open(folder.resolve(SUMMARY));
        InputStream results = Files.newInputStream(folder.resolve(RESULTS))) {
      long stated = StoredJson.number(StoredJson.readRun(json, "summary"), "results_crc32c");
      CRC32C checksum = new CRC32C();
      byte[] chunk = new byte[CHUNK];
      for (int count = results.read(chunk); count >= 0; count = results.read(chunk)) {
        checksum.update(chunk, 0, count);
      }
      return checksum.getValue() == stated;
    } catch (IOException e) {
      return false;
    }
  }

  private static boolean sameGlobs(@Nullable Object stored, @Nullable Object given) {
    return stored instanceof List<?> a
        && given instanceof List<?> b
        && a.containsAll(b)
        && b.containsAll(a);
  }
}
