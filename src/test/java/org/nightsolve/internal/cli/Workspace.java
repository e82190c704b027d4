package org.nightsolve.internal.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.io.TempDir;

/** An input folder and an output folder for a test's runs. */
abstract class Workspace {
  static final String TOWERS = "2 2 10 0 0\n2 0\n4 0\n";
  static final String TWO_CASES = "2\n2\n0 0 3 1\n2 0 2 2\n1\n0 0 0 1\n";
  static final String MUTALISK = "3\n12 10 4\n";

  /** How the names of {@link #addEvidence}'s files start. */
  static final String EVIDENCE = "zz";

  @TempDir Path scratch;

  Path input() {
    return scratch.resolve("set");
  }

  Path output() {
    return scratch.resolve("reports");
  }

  Path latest(String name) {
    return output().resolve("latest").resolve(name);
  }

  Path write(String path, String text) throws IOException {
    Path file = input().resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  Object[] arguments(String command, Object... options) {
    return Stream.concat(Stream.of(command, input(), "-o", output()), Stream.of(options)).toArray();
  }

  Finished run(Object... options) {
    return Finished.nightsolve(arguments("run", options));
  }

  List<String> results(String... columns) throws IOException {
    return cells(latest("results.csv"), columns);
  }

  /** Each row's cells in these columns, joined by spaces, with - for an empty one. */
  static List<String> cells(Path csv, String... columns) throws IOException {
    try (CSVParser rows =
        CSVFormat.RFC4180.builder().setHeader().get().parse(Files.newBufferedReader(csv))) {
      return rows.stream()
          .map(
              row ->
                  Stream.of(columns)
                      .map(row::get)
                      .map(cell -> cell.isEmpty() ? "-" : cell)
                      .collect(Collectors.joining(" ")))
          .toList();
    }
  }

  static List<String> names(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  String log() throws IOException {
    return Files.readString(output().resolve("logs/nightsolve.log"));
  }

  /** Names the problem of all the input's tests. */
  void ofMutalisk() throws IOException {
    write("testset.toml", "problem = 'mutalisk'");
  }

  /** Adds two tests of towers, after which the input's other unnamed tests are guessed. */
  void addEvidence() throws IOException {
    write(EVIDENCE + "1.in", "1 1 1 0 0\n5000 0\n");
    write(EVIDENCE + "2.in", "1 1 1 0 0\n6000 0\n");
  }
}
