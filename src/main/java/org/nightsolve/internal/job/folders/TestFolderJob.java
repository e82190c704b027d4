package org.nightsolve.internal.job.folders;

import java.util.List;
import java.util.function.Consumer;
import org.nightsolve.internal.batch.Job;

/**
 * A job over folders of tests of the four problems.
 *
 * @param <T> the result for one test
 */
public abstract class TestFolderJob<T> implements Job<T> {
  protected final InputFolders folders;
  protected final Mismatches mismatches = new Mismatches();

  /** The job closes the folders. */
  protected TestFolderJob(InputFolders folders) {
    this.folders = folders;
  }

  @Override
  public void dryRun(Consumer<List<String>> lines) {
    folders.dryRun(lines, (test, isSetAside) -> false);
  }

  @Override
  public final boolean leavesOut(String path) {
    return folders.leavesOut(path);
  }

  @Override
  public void close() {
    folders.close();
  }
}
