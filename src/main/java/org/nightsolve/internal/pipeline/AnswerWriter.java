package org.nightsolve.internal.pipeline;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.nightsolve.internal.catalog.SolvedFile;
import org.nightsolve.internal.discover.AnswerPlaces;
import org.nightsolve.internal.discover.Found;
import org.nightsolve.internal.discover.RawName;
import org.nightsolve.internal.text.Printable;
import org.nightsolve.internal.text.WholeFile;

/** Writes an {@code .ans} beside an instance: whole or not at all, and never over another file. */
public final class AnswerWriter {
  private final Consumer<String> complaints;

  /** Each worker gets its files folder by folder. The threads end with the run. */
  @SuppressWarnings("ThreadLocalUsage")
  private final ThreadLocal<AnswerPlaces> lastFolder = new ThreadLocal<>();

  /** Complaints, which may come from any thread, tell of answers that were not written. */
  public AnswerWriter(Consumer<String> complaints) {
    this.complaints = complaints;
  }

  void write(Found instance, SolvedFile solved) {
    try {
      Optional<String> objection = placesAround(instance.file()).objection(instance.file());
      if (objection.isPresent()) {
        complain(instance, objection.get());
      } else {
        WholeFile.create(RawName.withExtension(instance.file(), ".ans"), solved::writeAnswers);
      }
    } catch (IOException e) {
      complain(instance, Printable.reason(e));
    }
  }

  private AnswerPlaces placesAround(Path file) throws IOException {
    Path folder = Objects.requireNonNull(file.getParent());
    AnswerPlaces places = lastFolder.get();
    if (places == null || !places.folder().equals(folder)) {
      places = new AnswerPlaces(folder);
      lastFolder.set(places);
    }
    return places;
  }

  private void complain(Found instance, String reason) {
    complaints.accept("no answer file was written for " + instance.path() + ": " + reason);
  }
}
