package org.nightsolve.internal.changes;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.io.function.IOBiConsumer;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.base.Spool;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.row.Unchecked;

/**
 * Gathers what a run skipped, set aside or left closed. Whether a folder is unchecked as a whole is
 * known only at the end, so the files wait in a spool, and each checked folder keeps a few bytes in
 * memory.
 */
final class UncheckedFiles {
  private static final String LABEL = "not checked";
  private static final String ADVICE =
      "If these are tests to check, mend the cause; unchecked.csv lists all. Each is reported only"
          + " once.";
  private static final int MAX_REASONS = 3;

  private final Spool<Unchecked> files;

  /**
   * Each folder with a checked test anywhere below it, and again with a slash if one lies directly
   * in it.
   */
  private final LongMultiset checked = new LongMultiset();

  /** The folders whose tests were named one by one tonight, as they had rows before. */
  private final Set<String> told = new HashSet<>();

  private String lastChecked = "/";
  private String lastAnswers = "/";

  /** The files so far of a folder that is unchecked as a whole. */
  private @Nullable Unchecked whole;

  private final Set<String> reasons = new LinkedHashSet<>();
  private long count;

  private @Nullable Unchecked lastMaybe;

  UncheckedFiles(Path scratch) {
    files = new Spool<>(scratch, Unchecked.class, 1000);
  }

  void add(Unchecked file, boolean isTold) throws IOException {
    files.add(file);
    if (isTold) {
      told.add(PathParts.parent(file.path()));
    }
  }

  void checked(String path, @Nullable String answerPath) {
    lastChecked = addFolders(path, lastChecked);
    if (answerPath != null && !isDirectlyIn(answerPath, lastChecked)) {
      lastAnswers = addFolders(answerPath, lastAnswers);
    }
  }

  /**
   * Hands out the lines of {@code unchecked.csv} with how many files each stands for, and a notice
   * for each archive or folder of tests that is new among them.
   */
  void finish(IOBiConsumer<Unchecked, Long> lines, Marks marks, Teller story) throws IOException {
    files.forEach(
        file -> {
          list(file, lines);
          String folder = PathParts.folder(file.path());
          boolean isArchive = file.kind() == Unchecked.Kind.ARCHIVE;
          String place = isArchive ? file.path() : folder.isEmpty() ? "./" : folder;
          if ((isArchive || (looksLikeTests(file) && !isChecked(folder)))
              && marks.isNews(place, file.path())
              && (isArchive || !told.contains(PathParts.parent(file.path())))) {
            String message =
                isArchive
                    ? file.reason()
                    : "none of its files is checked; "
                        + PathParts.name(file.path())
                        + ": "
                        + file.reason();
            story.tell(
                Topic.NOTICE,
                new Todo(
                    file.owner(), PathParts.top(file.path()), LABEL, place, message, null, ADVICE));
          }
        });
    endWhole(lines);
  }

  private boolean looksLikeTests(Unchecked file) {
    if (file.kind() != Unchecked.Kind.MAYBE_TEST) {
      return file.kind() == Unchecked.Kind.TEST;
    }
    String last = lastMaybe == null ? "/" : lastMaybe.path();
    lastMaybe = file;
    return PathParts.folder(last).equals(PathParts.folder(file.path()))
        && (PathParts.stem(last).equals(PathParts.stem(file.path()))
            || (PathParts.isNumbered(last) && PathParts.isNumbered(file.path())));
  }

  private void list(Unchecked file, IOBiConsumer<Unchecked, Long> lines) throws IOException {
    if (whole != null && !file.path().startsWith(whole.path() + "/")) {
      endWhole(lines);
    }
    String folder =
        whole != null ? whole.path() : FolderSet.outermost(file.path(), above -> !isChecked(above));
    if (folder == null) {
      lines.accept(file, 1L);
      return;
    }
    whole =
        new Unchecked(
            folder,
            "",
            whole == null || Objects.equals(whole.owner(), file.owner()) ? file.owner() : null,
            file.kind());
    count++;
    if (reasons.size() < MAX_REASONS) {
      reasons.add(file.reason());
    }
  }

  private void endWhole(IOBiConsumer<Unchecked, Long> lines) throws IOException {
    if (whole != null) {
      lines.accept(
          new Unchecked(
              whole.path(),
              "the whole folder, " + Words.count(count, "file") + ": " + String.join("; ", reasons),
              whole.owner(),
              whole.kind()),
          count);
    }
    whole = null;
    reasons.clear();
    count = 0;
  }

  boolean isChecked(String folder) {
    return checked.contains(Sha256.shortOf(folder));
  }

  /** Returns the path's folder. Those that it shares with the last one are there already. */
  private String addFolders(String path, String last) {
    if (isDirectlyIn(path, last)) {
      return last;
    }
    String folder = PathParts.folder(path);
    checked.add(Sha256.shortOf(folder));
    for (int end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) {
      if (!last.regionMatches(0, path, 0, end + 1)) {
        checked.add(Sha256.shortOf(path.substring(0, end)));
      }
    }
    return folder;
  }

  private static boolean isDirectlyIn(String path, String folder) {
    return path.startsWith(folder) && path.indexOf('/', folder.length()) < 0;
  }
}
