package org.nightsolve.internal.changes;

import java.io.IOException;

/** Takes the lines of a night's story. */
interface Teller {
  void tell(Topic topic, Todo todo) throws IOException;
}
