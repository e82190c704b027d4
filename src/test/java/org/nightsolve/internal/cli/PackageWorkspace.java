package org.nightsolve.internal.cli;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.nightsolve.internal.exec.Tools;
import org.nightsolve.internal.format.icpc.WrittenPackage;

/**
 * Packages of a problem that asks for twice a number. Their programs are in C, which starts fast.
 */
abstract class PackageWorkspace extends Workspace {
  static final String RIGHT = c("printf(\"%ld\\n\", 2 * n);");
  static final String WRONG_FROM_2 = c("printf(\"%ld\\n\", n + 1);");
  static final String ENDLESS = c("for (volatile int i = 0; ; i = 0);");
  static final String VALIDATOR =
      c(
          "if (n > (argc > 1 ? atol(argv[1]) : 100)) { fprintf(stderr, \"too large\"); return 43; }"
              + " return 42;");

  @BeforeAll
  static void needsACompiler() {
    Tools.needs("gcc");
  }

  /** A program that reads a number into n, and then does this. */
  static String c(String body) {
    return "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n"
        + "int main(int argc, char **argv) { long n = -1; int got = scanf(\"%ld\", &n); "
        + body
        + " }\n";
  }

  /** An output validator that also knows the input's number, and can write feedback with say(). */
  static String checker(String body) {
    return c(
        "long in; fscanf(fopen(argv[1], \"r\"), \"%ld\", &in); char path[4096];\n"
            + "#define say(name, text) (sprintf(path, \"%s%s\", argv[3], name), fputs(text,"
            + " fopen(path, \"w\")))\n"
            + body);
  }

  /** A package that passes, with the tests 1, 2 and 3 in data/secret. */
  WrittenPackage sound(String name, String yaml) throws IOException {
    WrittenPackage written = bare(name, yaml);
    for (int n = 1; n <= 3; n++) {
      test(written, "secret/" + n, n);
    }
    return written;
  }

  WrittenPackage bare(String name, String yaml) throws IOException {
    return new WrittenPackage(input().resolve(name))
        .file("problem.yaml", yaml)
        .file("input_validators/check.c", VALIDATOR)
        .file("submissions/accepted/right.c", RIGHT);
  }

  static void test(WrittenPackage written, String name, int n) throws IOException {
    written.file("data/" + name + ".in", n + "\n").file("data/" + name + ".ans", 2 * n + "\n");
  }

  Finished verify(Object... options) {
    return Finished.nightsolve(arguments("verify", options));
  }

  /** The rows that fail, with their status and these columns. */
  List<String> failures(String... columns) throws IOException {
    String[] all =
        Stream.concat(Stream.of("path", "status"), Stream.of(columns)).toArray(String[]::new);
    return results(all).stream().filter(row -> !row.matches("\\S+ pass( .*)?")).toList();
  }

  String row(String path, String... columns) throws IOException {
    return results(columns).get(results("path").indexOf(path));
  }

  /** The runs of the submissions with this file name. */
  List<String> runs(String name, String... columns) throws IOException {
    List<String> submissions = cells(latest("verdicts.csv"), "submission");
    List<String> rows = cells(latest("verdicts.csv"), columns);
    return IntStream.range(0, rows.size())
        .filter(i -> submissions.get(i).endsWith(name))
        .mapToObj(rows::get)
        .toList();
  }
}
