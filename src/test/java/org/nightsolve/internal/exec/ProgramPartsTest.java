package org.nightsolve.internal.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.exec.Tools.text;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.nightsolve.internal.base.Content;

/** Programs of several files: included sources, packages, jars, data and scripts. */
class ProgramPartsTest {

  private static final Invocation USUAL = Invocation.of(text("20\n"), RunLimits.HELPER);

  @AutoClose private static Engine engine;

  @BeforeAll
  static void open() {
    Tools.needsIsolation();
    Tools.needs("gcc", "g++", "javac", "python3");
    engine = Tools.supervisedWith(Isolation.ON, Tools.CACHE.get());
  }

  private static Program built(Sources sources) {
    Build build = engine.build(sources);
    assertThat(build).isInstanceOf(Program.class);
    return (Program) build;
  }

  private static String printed(Sources sources) throws IOException {
    Execution run = built(sources).run(USUAL);
    assertThat(run.exitedWith(0)).as(run.explain()).isTrue();
    return Tools.output(run).strip();
  }

  static Stream<Map<String, String>> programsInParts() {
    String add = "int add(int a) { return a + 1; }";
    String main = "#include <stdio.h>\nint main() { printf(\"%d\", add(1)); }";
    return Stream.of(
        Map.of("main.cpp", "#include \"lib/add.cpp\"\n" + main, "lib/add.cpp", add),
        Map.of("src/main.c", "#include \"../add.c\"\n" + main, "add.c", add),
        Map.of("main.c", "#if 0\n#include \"add.c\"\n#endif\nint add(int);\n" + main, "add.c", add),
        Map.of("HELLO.C", "int add(int new) { return new + 1; }\n" + main),
        Map.of(
            "main.py",
            "from .aid import N\nprint(N)",
            "aid.py",
            "from . import n\nN = n.N",
            "n.py",
            "N = 2"),
        Map.of("app/main.py", "from .. import N\nprint(N)", "__init__.py", "N = 2"),
        Map.of("main.py", "print(open('data/n.txt').read())", "data/n.txt", "2"));
  }

  @ParameterizedTest
  @MethodSource("programsInParts")
  void aProgramFindsItsParts(Map<String, String> texts) throws IOException {
    Map<String, Content> files = new TreeMap<>();
    texts.forEach((name, source) -> files.put(name, text(source)));

    for (Python python : List.of(Python.CPYTHON, Python.PYPY_IF_INSTALLED)) {
      assertThat(printed(Sources.of(files).withPython(python))).isEqualTo("2");
    }
  }

  @Test
  void whatFailsAsCxxAndAsCHasTheMessageOfCxx() {
    Build build = Tools.build(engine, "A.C", "#include <cstdio>\nint main() { typo; }");

    assertThat(Tools.failure(build).message()).contains("was not declared");
  }

  @Test
  void aProgramsOwnFilesAreNeitherItsTestNorItsOutput() throws IOException {
    Content old = text("old");
    Content source = text("assert open('input.txt').read() == open('in/a').read() == '20\\n'");
    Execution run =
        built(Sources.of(Map.of("a.py", source, "input.txt", old, "in", old, "out", old)))
            .run(Tools.withFiles(USUAL, List.of("input.txt", "in/a"), "out"));

    assertThat(run.explain()).isEqualTo("ended with exit status 0");
  }

  @Test
  void aJarIsOnTheClassPath() throws IOException {
    String library =
        "public class Zero { public static int get() { return 0; } public static void main(String[]"
            + " a) {} }";
    Path classes =
        ((BuiltProgram) Tools.program(engine, "Zero.java", library))
            .site()
            .folder()
            .resolve(".classes");
    ByteArrayOutputStream jar = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(jar)) {
      zip.putNextEntry(new ZipEntry("Zero.class"));
      Files.copy(classes.resolve("Zero.class"), zip);
    }
    Content main =
        text(
            "class Main { public static void main(String[] a) { System.out.print(Zero.get()); } }");

    assertThat(
            printed(
                Sources.of(
                    Map.of(
                        "Main.java",
                        main,
                        "lib/zero.jar",
                        Content.of(jar.toByteArray()),
                        "no.jar",
                        text("no zip")))))
        .isEqualTo("0");
  }

  @Test
  void scriptsMayHaveCrlfAndRunMayBeALink() throws IOException {
    Content build = text("#!/bin/sh\r\ncp run.sh \"it's\"\r\n");
    Content run = text("#!/bin/sh\r\ncat\r\n");
    Map<String, Content> linked =
        Map.of("build", build, "run.sh", text("#!/bin/sh\ncat"), "run", Sources.runLinkTo("it's"));

    assertThat(printed(Sources.of(Map.of("run", run)).withScripts())).isEqualTo("20");
    assertThat(printed(Sources.of(linked).withScripts())).isEqualTo("20");
  }

  @ParameterizedTest
  @CsvSource({"java -jar a.jar, a.jar, false", "kotlin a.jar, a.jar, true", "make, a.kt, true"})
  void aScriptGetsKotlinOnlyIfItMayUseIt(String script, String file, boolean gets)
      throws IOException {
    Sources sources = Sources.of(Map.of("run", text(script), file, text(""))).withScripts();

    assertThat(engine.languages().rowsFor(sources))
        .filteredOn(row -> row.name().equals("Kotlin"))
        .hasSize(gets ? 1 : 0);
  }
}
