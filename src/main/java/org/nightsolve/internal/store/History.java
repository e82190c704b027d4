package org.nightsolve.internal.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.model.PastRun;
import org.nightsolve.internal.model.RunInfo;

/**
 * What the kept runs of the same job give a new one.
 *
 * @param previous the newest of them, if there is one and it can be read
 * @param nights all whose summary can be read, oldest first
 */
public record History(@Nullable Previous previous, List<PastRun> nights) implements Closeable {
  /** The run to compare with. */
  public record Previous(String id, StoredRows rows) {}

  /**
   * Looks through the kept runs, newest first. A damaged one may be the previous run, so no older
   * one takes its place: changes against that would be taken for last night's.
   */
  public static History of(RunInfo run, List<Path> kept, Consumer<String> warnings) {
    Previous previous = null;
    boolean settled = false;
    List<PastRun> nights = new ArrayList<>();
    for (Path folder : kept) {
      try {
        StoredRun stored = StoredRun.open(folder);
        if (stored.isSameJob(run)) {
          previous = settled ? previous : new Previous(stored.id(), stored.rows());
          settled = true;
          nights.add(stored.night());
        }
      } catch (IOException e) {
        if (!settled) {
          warnings.accept(
              "no changes are listed, as the previous run "
                  + folder.getFileName()
                  + " cannot be read: "
                  + StoredRun.reason(e));
        }
        settled = true;
      }
    }
    nights.sort(Comparator.comparing(PastRun::start).thenComparing(PastRun::id));
    return new History(previous, nights);
  }

  @Override
  public void close() throws IOException {
    if (previous != null) {
      previous.rows().close();
    }
  }
}
