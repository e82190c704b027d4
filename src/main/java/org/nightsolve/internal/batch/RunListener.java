package org.nightsolve.internal.batch;

import org.nightsolve.internal.testset.Walk;

/** Whoever watches a run. All calls come from the thread that started it. */
public interface RunListener {
  /** The work begins; the walk is there to count its files, should that be of interest. */
  void started(Walk walk);

  void fileDone();

  /** The reports are written, and will be published unless this throws. */
  void finished(Digest digest);
}
