package org.nightsolve.internal.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.row.TestFolder;
import org.nightsolve.internal.store.Mark;

/** Notices a {@code testset.toml} that is gone. */
final class SettingsFiles {
  private final Marks marks;
  private List<TestFolder.SettingsFile> last = List.of();

  SettingsFiles(Marks marks) {
    this.marks = marks;
  }

  void add(TestFolder folder) {
    if (!folder.describedBy().equals(last)) {
      last = folder.describedBy();
      for (TestFolder.SettingsFile file : last) {
        marks.add(
            new Mark(
                Mark.Kind.SETTINGS,
                file.location(),
                file.path(),
                folder.owner(),
                Sha256.of(file.text().getBytes(UTF_8)),
                null));
      }
    }
  }

  /** A path is {@code hidden} if it lies in an archive or a package that cannot be read. */
  void finish(Predicate<String> leftOut, Predicate<String> hidden, Teller story)
      throws IOException {
    for (Mark file :
        marks.gone(
            Mark.Kind.SETTINGS, mark -> isUnseen(mark, leftOut) || hidden.test(mark.path()))) {
      if (!wentWithItsFolder(file)) {
        story.tell(
            Topic.NOTICE,
            new Todo(
                file.owner(),
                PathParts.top(file.path()),
                "settings",
                file.path(),
                "it is gone, and with it all that it said of its folder",
                null,
                Losses.ADVICE));
      }
    }
  }

  /** Whether it may be there, though no row of this run lies below it. */
  private static boolean isUnseen(Mark file, Predicate<String> leftOut) {
    File nearest = nearestOnDisk(file);
    // In an archive it cannot be looked for, and may only have been left out.
    return nearest.getPath().equals(file.key()) || (nearest.isFile() && leftOut.test(file.path()));
  }

  /** Whether its folder is gone too, which the lost tests already report. */
  private static boolean wentWithItsFolder(Mark file) {
    File nearest = nearestOnDisk(file);
    return nearest.isDirectory() && !nearest.equals(new File(file.key()).getParentFile());
  }

  private static File nearestOnDisk(Mark file) {
    File nearest = new File(file.key());
    while (!nearest.exists() && nearest.getParentFile() != null) {
      nearest = nearest.getParentFile();
    }
    return nearest;
  }
}
