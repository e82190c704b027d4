package org.nightsolve.internal.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.row.Status;

/** A published run folder, read back. */
public final class StoredRun {
  private final Path folder;
  private final Map<String, Object> run;
  private boolean verified;
  private boolean remembers;

  /** What its {@code summary.json} tells a later run. */
  public record Totals(
      Night night, @Nullable String previousId, List<?> findings, Map<?, ?> tests) {}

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

  /** The run since which a failing row of this one has failed. */
  public String since(StoredRow failing) {
    return Objects.requireNonNullElse(failing.failingSince(), id());
  }

  /**
   * Opens the results, having made sure that all can be read: a comparison cannot be taken back.
   */
  public EarlierRows results() throws IOException {
    return new EarlierRows(Runnable::run, verifiedResults(), null);
  }

  /**
   * As {@link #results}, with the rows that it remembers if {@link #recall} could read them. The
   * pool reads ahead.
   */
  public EarlierRows rows(Executor pool) throws IOException {
    return new EarlierRows(pool, verifiedResults(), remembers ? Memory.rowsOf(folder) : null);
  }

  /** Makes sure that all of its {@link Memory} can be read, and returns the marks. */
  List<Mark> recall() throws IOException {
    try (StoredRows rows = Memory.rowsOf(folder)) {
      if (rows != null) {
        rows.verify();
      }
    }
    remembers = true;
    return Memory.marksOf(folder);
  }

  private StoredRows verifiedResults() throws IOException {
    if (!verified && !matchesItsChecksum()) {
      try (StoredRows rows = new StoredRows(folder, StoredFormat.RESULTS)) {
        rows.verify();
      }
    }
    verified = true;
    return new StoredRows(folder, StoredFormat.RESULTS);
  }

  public Totals totals() throws IOException {
    try (StoredFormat.Opened summary = StoredFormat.open(folder, StoredFormat.SUMMARY)) {
      Map<String, Object> all = Map.of();
      while (summary.nextItem()) {
        all = StoredFormat.MAPPER.mapFrom(summary.list());
      }
      Map<Status, Long> rows = new EnumMap<>(Status.class);
      for (Status status : Status.values()) {
        rows.put(status, number(all, status.label()));
      }
      Map<String, Object> ending = new HashMap<>(summary.run());
      // Release 1.0.0 counted neither.
      ending.putIfAbsent("files_set_aside", 0);
      ending.putIfAbsent("files_lost", 0);
      return new Totals(
          new Night(
              id(),
              Instant.parse(String.valueOf(run.get("start"))),
              command(),
              options().get("job") instanceof String name ? name : "",
              number(all, "files"),
              rows,
              number(ending, "files_set_aside"),
              number(ending, "files_lost"),
              number(ending, "exit_code"),
              Duration.ofMillis(number(ending, "duration_ms"))),
          ending.get("previous_id") instanceof String previous ? previous : null,
          summary.run().get("findings") instanceof List<?> findings ? findings : List.of(),
          summary.run().get("tests") instanceof Map<?, ?> tests ? tests : Map.of());
    } catch (DateTimeParseException e) {
      throw new IOException("its start is not a time", e);
    }
  }

  /** Whether a missing row's file is still there, and only needs no row any more. */
  public boolean isOutdated(StoredRow row, JobInfo later) {
    // Release 1.0.0 stored no root, and had rows for files that are now skipped. A folder or an
    // archive that could not be read has rows for its files now.
    return (!run.containsKey("root") || row.sha256() == null)
        && Files.exists(Path.of(rootOf(row, later), row.path()));
  }

  /** Whether a row's file is still on the disk, in an input that a later run was not given. */
  public boolean isOutsideOf(StoredRow row, JobInfo later) {
    return (row.absence() != null || !later.inputs().equals(run.get("inputs")))
        && liesOutside(Path.of(rootOf(row, later), row.path()), later.inputs());
  }

  /** The folder from which the row's path starts. */
  public String rootOf(StoredRow row, JobInfo later) {
    return row.absence() != null
        ? row.absence().root()
        : String.valueOf(run.getOrDefault("root", later.root()));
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
    return options().get("job") instanceof String name
        ? JobKey.named(command(), name)
        : unnamedKey();
  }

  /** The key that it would have without its {@code --job}. */
  public String unnamedKey() {
    return JobKey.unnamed(command(), run.get("inputs"), options());
  }

  /** Whether it is of release 1.0.0 or 1.1.0, which kept no list of a run's files and no events. */
  public boolean isOfOlderRelease() {
    return !Files.exists(folder.resolve(RunFiles.LIST));
  }

  private String command() {
    // Release 1.0.0 stored no command.
    return String.valueOf(
        run.getOrDefault("command", options().get("program") == null ? "run" : "judge"));
  }

  private Map<?, ?> options() {
    return run.get("options") instanceof Map<?, ?> map ? map : Map.of();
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
