package org.nightsolve.internal.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.row.Status;

/** A published run folder, read back. */
public final class StoredRun {
  private final Path folder;
  private final Map<String, Object> run;
  private boolean verified;

  /** What its {@code summary.json} tells a later run. */
  public record Totals(PastRun run, long files, List<?> findings, Map<?, ?> tests) {}

  private StoredRun(Path folder, Map<String, Object> run) {
    this.folder = folder;
    this.run = run;
  }

  /** Reads only the head of the results. */
  public static StoredRun open(Path folder) throws IOException {
    try (StoredFormat.Opened results = StoredFormat.open(folder, StoredFormat.RESULTS)) {
      return new StoredRun(folder, results.run());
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
    return Files.exists(StoredFormat.file(folder, StoredFormat.RESULTS))
        || Files.exists(StoredFormat.file(folder, StoredFormat.SUMMARY));
  }

  public String id() {
    return folder.getFileName().toString();
  }

  /** Opens the rows, having made sure that all can be read: a comparison cannot be taken back. */
  public StoredRows rows() throws IOException {
    if (!verified && !matchesItsChecksum()) {
      try (StoredRows rows = new StoredRows(folder)) {
        rows.verify();
      }
    }
    verified = true;
    return new StoredRows(folder);
  }

  /** Empty if the run judged no program. */
  public Optional<StoredJudgements> judgements() throws IOException {
    return Files.exists(StoredFormat.file(folder, StoredFormat.JUDGEMENTS))
        ? Optional.of(new StoredJudgements(folder))
        : Optional.empty();
  }

  public Totals totals() throws IOException {
    try (StoredFormat.Opened summary = StoredFormat.open(folder, StoredFormat.SUMMARY)) {
      Map<String, Object> all = Map.of();
      while (summary.nextItem()) {
        all = StoredFormat.MAPPER.mapFrom(summary.list());
      }
      long cases = number(all, "cases");
      long failures = cases - number(all, Status.PASS.label()) - number(all, Status.SOLVED.label());
      Instant start = Instant.parse(String.valueOf(run.get("start")));
      return new Totals(
          new PastRun(
              start, cases, failures, Duration.ofMillis(number(summary.run(), "duration_ms"))),
          number(all, "files"),
          summary.run().get("findings") instanceof List<?> findings ? findings : List.of(),
          summary.run().get("tests") instanceof Map<?, ?> tests ? tests : Map.of());
    } catch (DateTimeParseException e) {
      throw new IOException("its start is not a time", e);
    }
  }

  /** Whether a row that a later run lacks stands for something that is on the disk all the same. */
  public boolean isStillOnDisk(StoredRow row, JobInfo later) {
    if (!(run.get("root") instanceof String root)) {
      // Release 1.0.0 had rows for files that are now skipped, or are answer files.
      return Files.exists(later.root().resolve(row.path()));
    }
    Path file = Path.of(root, row.path());
    if (row.sha256() == null && Files.exists(file)) {
      // A folder or an archive that could not be read has rows for its files now.
      return true;
    }
    return !later.inputs().equals(run.get("inputs")) && liesOutside(file, later.inputs());
  }

  /** Whether the file, or the archive that it is in, is there but in none of these inputs. */
  private static boolean liesOutside(Path file, List<String> inputs) {
    Path found = file;
    while (found != null && !Files.exists(found)) {
      found = found.getParent();
    }
    try {
      return found != null
          && (found.equals(file) || Files.isRegularFile(found))
          && inputs.stream().noneMatch(found.toRealPath()::startsWith);
    } catch (IOException e) {
      // It has gone just now.
      return false;
    }
  }

  /** See {@link JobKey}. */
  String jobKey() {
    Map<?, ?> options = run.get("options") instanceof Map<?, ?> map ? map : Map.of();
    // Release 1.0.0 stored no command.
    Object command = run.getOrDefault("command", options.get("program") == null ? "run" : "judge");
    return options.get("job") instanceof String name
        ? JobKey.named(command, name)
        : JobKey.unnamed(command, run.get("inputs"), options);
  }

  private boolean matchesItsChecksum() {
    try (StoredFormat.Opened summary = StoredFormat.open(folder, StoredFormat.SUMMARY)) {
      return StoredFormat.checksum(StoredFormat.file(folder, StoredFormat.RESULTS))
          == number(summary.run(), "results_crc32c");
    } catch (IOException e) {
      // The caller then reads every row, and reports what is wrong with them.
      return false;
    }
  }

  private static long number(Map<String, Object> object, String name) throws IOException {
    if (object.get(name) instanceof Number number) {
      return number.longValue();
    }
    throw new IOException("it has no \"" + name + "\"");
  }
}
