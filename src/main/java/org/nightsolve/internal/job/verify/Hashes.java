package org.nightsolve.internal.job.verify;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.batch.Parallel;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.format.icpc.PackageCase;
import org.nightsolve.internal.format.icpc.PackageProgram;

/** The SHA-256 of each test file of a package, worked out once. Thread-safe. */
final class Hashes {
  private final Map<Content, String> hashes = new ConcurrentHashMap<>();

  /** Reads the tests on all cores. */
  void readAll(List<PackageCase> tests) {
    Parallel.map(
        tests,
        test -> {
          try {
            return ofInput(test) + of(Objects.requireNonNullElse(test.answer(), test.input()));
          } catch (UncheckedIOException e) {
            throw new UncheckedIOException(
                "the test data/" + test.name(), Objects.requireNonNull(e.getCause()));
          }
        });
  }

  String of(Content content) {
    String hash = hashes.get(content);
    if (hash == null) {
      try {
        hash = Sha256.of(content);
      } catch (IOException e) {
        throw new UncheckedIOException("a file", e);
      }
      hashes.put(content, hash);
    }
    return hash;
  }

  /** Of all that a submission is given. */
  String ofInput(PackageCase test) {
    return Fingerprint.of(of(test.input()), test.arguments().submission(), ofFiles(test.files()));
  }

  /** A single file's own hash, or else one of the names and their bytes. */
  String ofProgram(PackageProgram program) {
    Map<String, Content> files = program.files();
    return files.size() == 1 ? of(files.values().iterator().next()) : ofFiles(files);
  }

  private String ofFiles(Map<String, Content> files) {
    return Fingerprint.of(
        files.entrySet().stream().map(file -> file.getKey() + "/" + of(file.getValue())).toList());
  }
}
