package org.nightsolve.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nightsolve.internal.base.Printable;

/**
 * Tells the files that nightsolve wrote into a run folder from those that someone saved or edited
 * there. The folder's {@code .files} has the checksum and the path of each that it wrote.
 */
final class RunFiles {
  static final String LIST = ".files";

  /** What releases 1.0.0 and 1.1.0 wrote. They kept no list. */
  private static final Pattern UNLISTED =
      Pattern.compile(
          "(?s)(results|summary|changes|folders|verdicts|grades|coverage)\\.csv|(results|summary|judgements)\\.json|results\\.xlsx|report\\.html|junit\\.xml|metrics\\.prom|feedback/[^/]+\\.txt");

  /** How long after its summary.json such a run may still have been writing its workbook. */
  private static final Duration LAST_WRITES = Duration.ofMinutes(2);

  private RunFiles() {}

  static void writeList(Path run) throws IOException {
    List<String> lines = new ArrayList<>();
    for (Path file : below(run)) {
      lines.add(line(run, file));
    }
    Files.write(run.resolve(LIST), lines);
  }

  /** The files and links in the run's folder that are not as nightsolve left them. */
  static List<Path> foreign(Path run) throws IOException {
    Path list = run.resolve(LIST);
    Set<String> listed =
        Files.exists(list)
            ? Set.copyOf(new String(Files.readAllBytes(list), UTF_8).lines().toList())
            : null;
    List<Path> foreign = new ArrayList<>();
    for (Path file : below(run)) {
      if (!file.equals(list)
          && (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
              || !(listed == null
                  ? isOfOlderRelease(run, file)
                  : listed.contains(line(run, file))))) {
        foreign.add(file);
      }
    }
    return foreign;
  }

  /**
   * Deletes all but these files. The list goes last, so that after a kill our files can still be
   * told from the user's.
   */
  static void deleteAllBut(Path run, List<Path> foreign) throws IOException {
    Set<Path> spared = new HashSet<>(foreign);
    Path summary = StoredFormat.file(run, StoredFormat.SUMMARY);
    List<Path> last = List.of(summary, run.resolve(LIST));
    for (Path file :
        Stream.concat(below(run).stream().filter(file -> !last.contains(file)), last.stream())
            .toList()) {
      // An edited summary.json or results.json still marks a run, and only the list shows it as
      // edited.
      if (!spared.contains(file) && !(file.endsWith(LIST) && StoredRun.looksLikeOne(run))) {
        Files.deleteIfExists(file);
      }
    }
  }

  private static boolean isOfOlderRelease(Path run, Path file) throws IOException {
    Path summary = StoredFormat.file(run, StoredFormat.SUMMARY);
    return UNLISTED.matcher(run.relativize(file).toString()).matches()
        && (!Files.exists(summary)
            || Files.getLastModifiedTime(file)
                .toInstant()
                .isBefore(Files.getLastModifiedTime(summary).toInstant().plus(LAST_WRITES)));
  }

  private static String line(Path run, Path file) throws IOException {
    return Long.toHexString(StoredFormat.checksum(file))
        + " "
        + Printable.escape(run.relativize(file).toString());
  }

  private static List<Path> below(Path run) throws IOException {
    try (Stream<Path> files =
        Files.find(run, Integer.MAX_VALUE, (file, facts) -> !facts.isDirectory())) {
      return files.toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }
}
