package org.nightsolve.internal.format.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.row.Unchecked;

/** A folder of files for a test, and what a walk makes of it. */
abstract class Walks {
  @TempDir Path root;

  final List<FoundTest> testCases = new ArrayList<>();

  /** Each file holds its own path. */
  void create(String... paths) throws IOException {
    for (String path : paths) {
      write(path, path.getBytes(UTF_8));
    }
  }

  Path write(String path, String text) throws IOException {
    return write(path, text.getBytes(UTF_8));
  }

  Path write(String path, byte[] bytes) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    return Files.write(root.resolve(path), bytes);
  }

  List<String> walk() {
    return walk(List.of(), List.of(), "");
  }

  List<String> walk(List<String> include, List<String> exclude, String... inputs) {
    return lines(
        new Walk(inputs(inputs), new PathFilter(include, exclude), null, root.resolve("reports")));
  }

  Walk walker(List<String> inputs, Walk.Option... options) {
    return new Walk(
        inputs(inputs.toArray(String[]::new)),
        new PathFilter(List.of(), List.of()),
        null,
        root.resolve("reports"),
        options);
  }

  Inputs inputs(String... paths) {
    return new Inputs(Stream.of(paths).map(root::resolve).toList());
  }

  /** A line for each thing that the walk tells of. It also fills {@link #testCases}. */
  List<String> lines(Walk walk) {
    List<String> seen = new ArrayList<>();
    testCases.clear();
    walk.run(
        new Walk.Visitor() {
          @Override
          public void testCase(FoundTest file) {
            testCases.add(file);
            seen.add(
                file.path()
                    + (file.answer() == null ? "" : " <- " + file.answer().path())
                    + (file.invalid() == null ? "" : " " + file.invalid().code().label()));
          }

          @Override
          public void skipped(Unchecked file) {
            seen.add(file.path() + " skipped");
          }

          @Override
          public void linkLoop(String path) {
            seen.add(path + " loop");
          }
        });
    return seen;
  }

  static String text(Content content) throws IOException {
    try (InputStream in = content.open()) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
