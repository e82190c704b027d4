package org.nightsolve.internal.pipeline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.nightsolve.internal.catalog.SolvedFile;
import org.nightsolve.internal.discover.FileNames;
import org.nightsolve.internal.discover.Found;
import org.nightsolve.internal.discover.RawName;
import org.nightsolve.internal.text.Printable;
import org.nightsolve.internal.text.WholeFile;

/** Writes an {@code .ans} beside an instance: whole or not at all, and never over another file. */
public final class AnswerWriter {
  private final Consumer<String> complaints;

  /** Complaints, which may come from any thread, tell of answers that were not written. */
  public AnswerWriter(Consumer<String> complaints) {
    this.complaints = complaints;
  }

  void write(Found instance, SolvedFile solved) {
    try {
      if (sharesItsStem(instance.file())) {
        complain(instance, "another instance would take it for its own");
      } else {
        WholeFile.create(RawName.withExtension(instance.file(), ".ans"), solved::writeAnswers);
      }
    } catch (IOException e) {
      complain(instance, Printable.reason(e));
    }
  }

  private static boolean sharesItsStem(Path file) throws IOException {
    List<String> extensions = new ArrayList<>(FileNames.INSTANCE_EXTENSIONS);
    extensions.add("");
    for (String extension : extensions) {
      Path other = RawName.withExtension(file, extension);
      if (Files.isRegularFile(other)
          && !Files.isSameFile(other, file)
          && FileNames.roleOf(other.getFileName().toString()) == FileNames.Role.INSTANCE) {
        return true;
      }
    }
    return false;
  }

  private void complain(Found instance, String reason) {
    complaints.accept("no answer file was written for " + instance.path() + ": " + reason);
  }
}
