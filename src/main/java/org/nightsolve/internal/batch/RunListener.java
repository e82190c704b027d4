package org.nightsolve.internal.batch;

import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.store.Vocabulary;

/** Whoever watches a run. */
public interface RunListener {
  /** The work begins. The estimate is the previous run's number of files, or 0. */
  void started(Vocabulary vocabulary, long estimatedTasks);

  /** All tasks are planned. This comes from the planner's thread. */
  void planned(long tasks);

  void taskDone();

  /** The reports are written, and will be published unless this throws. */
  void finished(RunSummary summary);

  /** Something went wrong beside the rows. This may come from any thread, and at any time. */
  void warning(String message);
}
