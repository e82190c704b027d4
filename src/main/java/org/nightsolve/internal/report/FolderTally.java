package org.nightsolve.internal.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.base.Spool;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.TestFolder;

/** Counts files and rows by folder. Only the folders around the present path are held in memory. */
public final class FolderTally {
  private static final int MAX_LISTED = 300;

  private final Spool<FolderSummary> finished;
  private final NavigableMap<String, Totals> open = new TreeMap<>(PathOrder::compare);
  private @Nullable Totals root;
  private @Nullable Totals last;
  private long folders;
  private long filesSetAside;

  private static final class Totals {
    final TestFolder folder;
    final Map<Status, Long> rows = new EnumMap<>(Status.class);
    long files;
    long setAside;

    Totals(TestFolder folder) {
      this.folder = folder;
    }

    FolderSummary summary() {
      return new FolderSummary(folder.path(), folder.owner(), files, new EnumMap<>(rows), setAside);
    }
  }

  public FolderTally(Path scratch) {
    finished = new Spool<>(scratch, FolderSummary.class, 1000);
  }

  public void add(FileResult file) throws IOException {
    Totals totals =
        last != null && last.folder.path().equals(file.folder().path())
            ? last
            : totalsOf(file.folder());
    last = totals;
    if (file.isSetAside()) {
      totals.setAside++;
      filesSetAside++;
      return;
    }
    totals.files++;
    for (Outcome outcome : file.outcomes()) {
      totals.rows.merge(outcome.status(), 1L, Long::sum);
    }
  }

  /** Hands every folder to the writer, in order. */
  public RunSummary.Folders finish(Spool.Reader<FolderSummary> writer) throws IOException {
    closeAll();
    List<FolderSummary> failing = new ArrayList<>();
    List<FolderSummary> others = new ArrayList<>();
    Spool.Reader<FolderSummary> both =
        folder -> {
          folders++;
          writer.accept(folder);
          List<FolderSummary> list = folder.hasFailures() ? failing : others;
          if (list.size() < MAX_LISTED) {
            list.add(folder);
          }
        };
    if (root != null) {
      both.accept(root.summary());
    }
    finished.forEach(both);
    return new RunSummary.Folders(
        Stream.concat(failing.stream(), others.stream()).limit(MAX_LISTED).toList(),
        folders,
        filesSetAside);
  }

  private Totals totalsOf(TestFolder folder) throws IOException {
    if (folder.path().equals(".")) {
      root = root == null ? new Totals(folder) : root;
      return root;
    }
    // Paths come in order, so a top folder that has been left gets no more files.
    if (!open.isEmpty() && !top(open.firstKey()).equals(top(folder.path()))) {
      closeAll();
    }
    return open.computeIfAbsent(folder.path(), path -> new Totals(folder));
  }

  private void closeAll() throws IOException {
    for (Totals totals : open.values()) {
      finished.add(totals.summary());
    }
    open.clear();
  }

  private static String top(String path) {
    int slash = path.indexOf('/');
    return slash < 0 ? path : path.substring(0, slash);
  }
}
