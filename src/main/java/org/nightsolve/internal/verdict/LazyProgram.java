package org.nightsolve.internal.verdict;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.exec.Build;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.exec.Language;
import org.nightsolve.internal.exec.Machine;
import org.nightsolve.internal.exec.Program;
import org.nightsolve.internal.exec.Unbuilt;
import org.nightsolve.internal.problem.Source;

/** A program that is built only if it has to run. Thread-safe. */
final class LazyProgram {
  private final Machine machine;
  private final Source source;
  private @Nullable String fingerprint;
  private @Nullable String language;
  private @Nullable Build build;

  LazyProgram(Machine machine, Source source) {
    this.machine = machine;
    this.source = source;
  }

  Source source() {
    return source;
  }

  synchronized String fingerprint() throws IOException {
    if (fingerprint == null) {
      fingerprint = Fingerprint.of(machine.fingerprint(source.code()), source.isQuotable());
    }
    return fingerprint;
  }

  /** Empty if it is in none that is known. */
  synchronized String language() throws IOException {
    if (language == null) {
      language = machine.languages().of(source.code()).map(Language::name).orElse("");
    }
    return language;
  }

  synchronized Build build() {
    if (build == null) {
      build =
          source.command() != null ? machine.shell(source.command()) : machine.build(source.code());
    }
    return build;
  }

  /** For a program that has been built before, so that a failure now is the machine's. */
  Program built() throws IOException {
    if (build() instanceof Unbuilt failure) {
      throw new IOException(source.path() + " cannot be built: " + failure.reason());
    }
    return (Program) build();
  }

  synchronized void close() {
    if (build instanceof Program program) {
      program.close();
    }
    build = null;
  }
}
