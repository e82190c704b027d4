package org.nightsolve.internal.job;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.exec.Engine;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.exec.Language;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.verdict.Evaluator;
import org.nightsolve.internal.verdict.Ledger;

/** What a command that starts programs works with: the engine, and the output folder's ledger. */
public final class Bench implements AutoCloseable {
  private final Engine engine;
  private final Ledger ledger;
  private final Options options;

  /** What each kind of program is run by, such as "CPython 3.11.7"; empty if it is compiled. */
  private final Map<String, String> interpreters = new ConcurrentHashMap<>();

  private volatile Consumer<String> warnings;

  /**
   * What a user can choose.
   *
   * @param output null for a command that records no verdicts
   */
  public record Options(
      int threads,
      Isolation isolation,
      @Nullable Path output,
      boolean incremental,
      boolean preview) {}

  public Bench(Options options, Consumer<String> warnings) {
    this.warnings = warnings;
    this.options = options;
    this.engine = Engine.open(options.threads, options.isolation, this::warn);

    Path folder = options.output == null ? null : options.output.resolve(".ledger");
    this.ledger =
        new Ledger(
            folder,
            options.preview ? engine.scratchFolder().resolve("ledger") : folder,
            options.incremental,
            this::warn);
  }

  /** Closing it frees its programs early; closing the bench frees them all. */
  public Evaluator evaluator() {
    return new Evaluator(engine, ledger);
  }

  public boolean isPreview() {
    return options.preview;
  }

  public Languages languages() {
    return engine.languages();
  }

  /** Keeps a path from programs, even if it lies in a toolchain's folder. */
  public void hide(Path path) {
    engine.hide(path);
  }

  /** Sends warnings elsewhere from now on, as to a run's log. */
  public void warningsTo(Consumer<String> listener) {
    warnings = listener;
  }

  /** For work that comes before the run, and is to use all its threads. */
  public <R> R inPool(Supplier<R> work) {
    return Parallel.inPool(options.threads, work);
  }

  /** The name of a program's language; empty if it has none that is known. */
  public String language(Source program) {
    try {
      return languages().of(program.code()).map(Language::name).orElse("");
    } catch (IOException e) {
      return ""; // Building it gives the cause.
    }
  }

  /** Notes which interpreter a program gets, for {@link #finish}, and returns it. */
  public String interpreter(Source program) {
    return interpreters.computeIfAbsent(
        language(program) + program.code().python(), unused -> engine.interpreter(program.code()));
  }

  /** Names the interpreters in the reports. */
  public void finish(JobOutput output) {
    List<String> names =
        interpreters.values().stream().filter(name -> !name.isEmpty()).distinct().sorted().toList();
    if (!names.isEmpty()) {
      output.note(
          "Python programs are run by " + String.join(" and ", names) + "; --python chooses.");
    }
  }

  /** See {@link Job#published}. */
  public void published() {
    ledger.compact();
  }

  @Override
  public void close() {
    ledger.close();
    engine.close();
  }

  private void warn(String message) {
    warnings.accept(message);
  }
}
