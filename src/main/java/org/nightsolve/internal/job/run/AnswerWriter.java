package org.nightsolve.internal.job.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.nightsolve.internal.catalog.SolvedFile;
import org.nightsolve.internal.io.Content;
import org.nightsolve.internal.io.WholeFile;
import org.nightsolve.internal.testset.AnswerPlaces;
import org.nightsolve.internal.testset.RawName;
import org.nightsolve.internal.testset.TestCase;
import org.nightsolve.internal.text.Printable;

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

  void write(TestCase instance, SolvedFile solved) {
    Path file = ((Content.OnDisk) instance.input()).file();
    try {
      Optional<String> objection = placesAround(file).objection(file);
      if (objection.isPresent()) {
        complain(instance, objection.get());
      } else {
        WholeFile.create(RawName.withExtension(file, ".ans"), solved::writeAnswers);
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

  private void complain(TestCase instance, String reason) {
    complaints.accept("no answer file was written for " + instance.path() + ": " + reason);
  }
}
