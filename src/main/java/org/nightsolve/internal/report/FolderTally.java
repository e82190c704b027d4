package org.nightsolve.internal.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Spool;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.TestFolder;

/** Counts files and rows by folder. Only the folders around the present path are held in memory. */
public final class FolderTally {
  private static final int MAX_LISTED = 500;
  private static final int MAX_HELD = 10_000;
  private static final Comparator<FolderSummary> WORST_FIRST =
      Comparator.<FolderSummary>comparingLong(folder -> -folder.failures())
          .thenComparing(FolderSummary::folder, PathOrder::compare);

  private final Spool<FolderSummary> finished;
  private final NavigableMap<String, Totals> open = new TreeMap<>(PathOrder::compare);
  private @Nullable Totals root;
  private @Nullable Totals last;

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

  /** Counts a file under a folder that lies above it. */
  public void add(FileResult file, String folder) throws IOException {
    Totals totals =
        last != null && last.folder.path().equals(folder)
            ? last
            : totalsOf(file.folder().withPath(folder));
    last = totals;
    if (file.isSetAside()) {
      totals.setAside++;
      return;
    }
    totals.files++;
    for (Outcome outcome : file.outcomes()) {
      totals.rows.merge(outcome.status(), 1L, Long::sum);
    }
  }

  /** Hands every folder to the writer, in the order of their paths. */
  public void inOrder(IOConsumer<FolderSummary> writer) throws IOException {
    closeAllBut(path -> false);
    if (root != null) {
      writer.accept(root.summary());
    }
    finished.forEach(writer);
  }

  /**
   * Hands every folder to the writer: the ten thousand that fail most, and then the others in
   * order.
   */
  public RunSummary.Folders worstFirst(IOConsumer<FolderSummary> writer) throws IOException {
    TreeSet<FolderSummary> worst = new TreeSet<>(WORST_FIRST);
    Map<String, FolderSummary> owners = new HashMap<>();
    AtomicLong count = new AtomicLong();
    inOrder(
        folder -> {
          count.incrementAndGet();
          owners.merge(Objects.requireNonNullElse(folder.owner(), ""), folder, FolderSummary::plus);
          worst.add(folder);
          if (worst.size() > MAX_HELD) {
            worst.pollLast();
          }
        });
    for (FolderSummary folder : worst) {
      writer.accept(folder);
    }
    inOrder(
        folder -> {
          if (!worst.contains(folder)) {
            writer.accept(folder);
          }
        });
    return new RunSummary.Folders(worst.stream().limit(MAX_LISTED).toList(), count.get(), owners);
  }

  private Totals totalsOf(TestFolder folder) throws IOException {
    if (folder.path().equals(".")) {
      root = root == null ? new Totals(folder) : root;
      return root;
    }
    // Paths come in order, so a top folder that has been left gets no more files.
    if (!open.isEmpty()
        && !PathParts.top(open.firstKey() + "/").equals(PathParts.top(folder.path() + "/"))) {
      closeAllBut(path -> false);
    } else if (open.size() >= MAX_HELD) {
      closeAllBut(path -> (folder.path() + "/").startsWith(path + "/"));
    }
    return open.computeIfAbsent(folder.path(), path -> new Totals(folder));
  }

  private void closeAllBut(Predicate<String> stays) throws IOException {
    for (Totals totals : open.values()) {
      if (!stays.test(totals.folder.path())) {
        finished.add(totals.summary());
      }
    }
    open.keySet().removeIf(stays.negate());
  }
}
