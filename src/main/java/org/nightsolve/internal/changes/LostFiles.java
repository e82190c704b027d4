package org.nightsolve.internal.changes;

import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Change;

/** Tells the files that are lost. A folder that is gone as a whole gets one line. */
final class LostFiles {
  private final Teller story;
  private final Changes.Listener listener;
  private final Triage triage;

  /** The first loss of the folder that is being summed up. */
  private @Nullable Todo first;

  private String folder = "";
  private long files;

  LostFiles(Teller story, Changes.Listener listener, Triage triage) {
    this.story = story;
    this.listener = listener;
    this.triage = triage;
  }

  /** The cause is what is lost of a file that is still there. */
  void add(Todo loss, Change.@Nullable Cause cause) throws IOException {
    finish();
    record(loss, Event.lost(loss, cause, null));
    story.tell(Topic.LOST, loss);
  }

  /** The files of one folder come together. */
  void addWithFolder(Todo loss, String goneFolder) throws IOException {
    record(loss, Event.lost(loss, null, goneFolder));
    if (first == null
        || !goneFolder.equals(folder)
        || !Objects.equals(first.owner(), loss.owner())) {
      finish();
      first = loss;
      folder = goneFolder;
    }
    files++;
  }

  void finish() throws IOException {
    if (first != null) {
      story.tell(Topic.LOST, first.withItsFolder(folder, files));
    }
    first = null;
    files = 0;
  }

  private void record(Todo loss, Event event) throws IOException {
    triage.loss();
    listener.failure(loss);
    listener.event(event);
  }
}
