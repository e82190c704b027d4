package org.nightsolve.internal.files;

import java.io.IOException;
import java.io.InputStream;
import org.nightsolve.internal.base.Content;

/** Stands for bytes that cannot be had, and says why to whoever opens it. */
record Unreadable(IOException cause) implements Content {
  @Override
  public long size() {
    return 0;
  }

  @Override
  public InputStream open() throws IOException {
    throw cause;
  }
}
