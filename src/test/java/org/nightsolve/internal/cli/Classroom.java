package org.nightsolve.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.nightsolve.internal.exec.Tools;

/** A class's submissions and tests, for a problem that asks for the sum of two numbers. */
abstract class Classroom extends Workspace {
  static final String RIGHT = program("printf(\"%d\\n\", a + b);");

  /** Right only where the second number is 0. */
  static final String WRONG = program("printf(\"%d\\n\", a - b);");

  static String program(String body) {
    return "#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b); "
        + body
        + " return 0; }\n";
  }

  @BeforeAll
  static void needsCompiler() {
    Tools.needs("cc");
  }

  Path tests() {
    return scratch.resolve("tests");
  }

  void test(String stem, int a, int b) throws IOException {
    testFile(stem + ".in", a + " " + b + "\n");
    testFile(stem + ".ans", (a + b) + "\n");
  }

  Path testFile(String path, String text) throws IOException {
    Path file = tests().resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  Finished grade(Object... options) {
    return gradeOnly(Stream.concat(Stream.of(input()), Stream.of(options)).toArray());
  }

  /** Isolated where the machine allows it. */
  Finished gradeOnly(Object... arguments) {
    return Finished.nightsolve(
        Stream.concat(
                Stream.of("grade", "--tests", tests(), "-o", output(), "--isolate", "auto"),
                Stream.of(arguments))
            .toArray());
  }

  List<String> grades(String... columns) throws IOException {
    return cells(latest("grades.csv"), columns);
  }

  List<String> verdicts(String... columns) throws IOException {
    return cells(latest("verdicts.csv"), columns);
  }

  String feedback(String name) throws IOException {
    return Files.readString(latest("feedback/" + name + ".txt"));
  }

  /** The contents are texts or arrays of bytes. */
  static byte[] zip(Charset names, Map<String, Object> files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
      for (Map.Entry<String, Object> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(
            file.getValue() instanceof byte[] raw
                ? raw
                : file.getValue().toString().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
