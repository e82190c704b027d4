package org.nightsolve.internal.run;

import org.nightsolve.internal.discover.Walk;

/** Whoever watches a run. All calls come from the thread that started it. */
public interface Audience {
  /** The work begins; the walk is there to count its files, should that be of interest. */
  void started(Walk walk);

  void fileDone();

  /** The reports are written, and will be published unless this throws. */
  void finished(Digest digest);
}
