package org.nightsolve.internal.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.PathOrder;

/**
 * The file {@code .journal} of an output folder: a line for each kept run, newest first, with its
 * id and its {@link JobKey}. The ids alone would show neither a deleted run nor a clock that was
 * set back.
 */
final class Journal {
  private Journal() {}

  static Path file(Path root) {
    return root.resolve(".journal");
  }

  /**
   * The kept runs, newest first. The one that {@code latest} points to leads. Others that the
   * journal lacks come last: they are of release 1.0.0, or died just short of becoming the latest.
   */
  static List<KeptRun> read(Path root) throws IOException {
    Path runs = root.resolve("runs");
    if (!Files.isDirectory(runs)) {
      return new ArrayList<>();
    }
    Map<String, KeptRun> byId = new LinkedHashMap<>();
    latestId(root).ifPresent(id -> byId.put(id, new KeptRun(runs.resolve(id), null)));
    if (Files.exists(file(root))) {
      for (String line : Files.readAllLines(file(root), StandardCharsets.ISO_8859_1)) {
        String[] words = line.split(" ", -1);
        if (RunIds.isId(words[0])) {
          byId.put(
              words[0], new KeptRun(runs.resolve(words[0]), words.length > 1 ? words[1] : null));
        }
      }
    }
    Folders.list(runs).stream()
        .filter(folder -> Folders.isFolder(folder) && StoredRun.looksLikeOne(folder))
        .sorted((a, b) -> PathOrder.compare(b.toString(), a.toString()))
        .forEach(
            folder -> byId.putIfAbsent(folder.getFileName().toString(), new KeptRun(folder, null)));
    byId.keySet().removeIf(id -> !RunIds.isId(id));
    byId.replaceAll((id, run) -> withOwnKey(run));
    return new ArrayList<>(byId.values());
  }

  /** Computes an unnamed run's key afresh, as release 1.1.0 included the filters in it. */
  private static KeptRun withOwnKey(KeptRun run) {
    try {
      return JobKey.isNamed(run.jobKey())
          ? run
          : new KeptRun(run.folder(), StoredRun.open(run.folder()).jobKey());
    } catch (IOException e) {
      return run;
    }
  }

  /** From where the link points, or from the copy that stands in for one. */
  private static Optional<String> latestId(Path root) throws IOException {
    Path latest = root.resolve("latest");
    if (Files.isSymbolicLink(latest)) {
      return Optional.ofNullable(Files.readSymbolicLink(latest).getFileName()).map(Path::toString);
    }
    try (StoredFormat.Opened copy = StoredFormat.open(latest, StoredFormat.SUMMARY)) {
      return Optional.of(String.valueOf(copy.run().get("id")));
    } catch (IOException e) {
      // There is no latest run yet, or its copy is damaged; the journal still gives the order.
      return Optional.empty();
    }
  }

  static void write(Path file, List<KeptRun> runs) throws IOException {
    Files.write(
        file,
        runs.stream()
            .map(run -> run.jobKey() == null ? run.id() : run.id() + " " + run.jobKey())
            .toList());
    Folders.forceWithFiles(file);
  }
}
