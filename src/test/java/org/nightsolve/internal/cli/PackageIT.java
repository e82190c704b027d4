package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.nightsolve.internal.exec.Tools;
import org.nightsolve.internal.format.icpc.WrittenPackage;

class PackageIT extends Installed {
  @Test
  void runsTheMainJobThroughALinkAndLeavesItselfAlone() throws Exception {
    Path bin = Files.createDirectory(scratch.resolve("bin"));
    Files.createSymbolicLink(bin.resolve("nightsolve"), home().resolve("bin/nightsolve"));
    List<Path> before = tree();

    Finished run =
        launch(
                Map.of("PATH", bin + ":/usr/bin:/bin"),
                "shift; nightsolve \"$@\"",
                "run",
                home().resolve("input"),
                "-o",
                output())
            .await();

    assertThat(run.err()).isEmpty();
    assertThat(run.exitCode()).isZero();
    assertThat(results("status")).hasSizeGreaterThan(25).containsOnly("pass");
    assertThat(log()).contains("nightsolve " + VERSION);
    assertThat(tree()).isEqualTo(before);
    assertThat(names(installation.resolve("cache/nightsolve")))
        .filteredOn(name -> !name.equals("builds"))
        .singleElement()
        .satisfies(
            archive ->
                assertThat(installation.resolve("cache/nightsolve").resolve(archive))
                    .isNotEmptyFile());
  }

  @Test
  void drawsProgressAndColourOnATerminalOnly() throws Exception {
    write("mutalisk.in", MUTALISK);
    Object[] slow = arguments("judge", "--program", "sleep 2; echo 2");
    String terminal = "-Dnightsolve.stdout.terminal=true -Dnightsolve.stderr.terminal=true";

    Launched watched = launch(Map.of("NIGHTSOLVE_JAVA_OPTS", terminal), "\"$@\"", slow);
    assertThat(watched.await().err()).contains("] 0 of 1 file");
    assertThat(watched.await().out()).contains("\u001b[32mThe one case passed");

    Finished plain =
        launch(
                Map.of("NIGHTSOLVE_JAVA_OPTS", terminal, "NO_COLOR", "1"),
                "\"$@\"",
                arguments("run"))
            .await();
    assertThat(plain.out()).contains("The one case solved").doesNotContain("\u001b");

    Finished piped = launch(slow).await();
    assertThat(piped.out() + piped.err()).contains("The one case passed").doesNotContain("\u001b");
  }

  @Test
  void aJudgedProgramGetsTheCallersEnvironment() throws Exception {
    write("mutalisk.in", MUTALISK);
    String program = "echo \"<$JAVA_TOOL_OPTIONS|${LC_ALL-unset}>\" >&2; exit 1";

    launch(
            Map.of("JAVA_TOOL_OPTIONS", "-Xss4m -Da=b"),
            "\"$@\"",
            arguments("judge", "--program", program))
        .await();

    assertThat(results("message").get(0)).endsWith("<-Xss4m -Da=b|unset>");
  }

  @Test
  void theInstallationsTimeLimitDoesNotOverruleAPackages() throws Exception {
    Tools.needs("gcc");
    Path conf = Files.createDirectories(scratch.resolve("home/conf"));
    Files.writeString(conf.resolve("nightsolve.toml"), "time-limit = 7");
    WrittenPackage twice =
        new WrittenPackage(input().resolve("twice"))
            .file("problem.yaml", "name: Twice")
            .file(".timelimit", "3")
            .file("submissions/accepted/right.c", PackageWorkspace.RIGHT);
    PackageWorkspace.test(twice, "secret/1", 1);

    Finished verify =
        launch(
                Map.of("NIGHTSOLVE_JAVA_OPTS", "-Dnightsolve.home=" + conf.getParent()),
                "\"$@\"",
                arguments("verify"))
            .await();

    assertThat(verify.out()).contains("time limit 3 s");
  }

  @Test
  void holdsItsManualAndItsNotices() throws IOException {
    assertThat(home().resolve("share/man/man1/nightsolve.1"))
        .content()
        .contains(".SS hunt", "\\-\\-fail\\-on");
    assertThat(home().resolve("share/bash-completion/completions/nightsolve"))
        .content()
        .contains("--write-answers", "mutalisk");
    String notices = Files.readString(home().resolve("THIRD-PARTY.txt"));
    try (ZipFile jar = new ZipFile(home().resolve("lib/nightsolve.jar").toFile())) {
      List<String> libraries =
          jar.stream()
              .map(entry -> entry.getName())
              .filter(name -> name.endsWith("/pom.properties"))
              .map(name -> name.split("/")[3])
              .toList();
      assertThat(libraries)
          .hasSizeGreaterThan(5)
          .allSatisfy(library -> assertThat(notices).contains(library));
      assertThat(jar.getEntry("META-INF/LICENSE")).isNotNull();
    }
  }

  @Test
  void aMissingOrOldJavaGetsOneLine() throws Exception {
    Path old = Files.createDirectories(scratch.resolve("jdk/bin")).resolve("java");
    Files.writeString(old, "#!/bin/sh\necho 'openjdk version \"11.0.2\" 2019-01-15' >&2\n");
    Files.setPosixFilePermissions(old, PosixFilePermissions.fromString("rwx------"));

    Finished tooOld =
        launch(Map.of("JAVA_HOME", scratch.resolve("jdk").toString()), "\"$@\"", "--version")
            .await();
    Finished missing =
        launch(Map.of("JAVA_HOME", "", "PATH", scratch.toString()), "\"$@\"", "--version").await();

    assertThat(List.of(tooOld.exitCode(), missing.exitCode())).containsOnly(69);
    assertThat(tooOld.err().lines()).singleElement().asString().contains("Java 17", "11.0.2");
    assertThat(missing.err().lines()).singleElement().asString().contains("Java 17");
  }

  @Test
  void theLibraryJarNeedsNothingElse() throws Exception {
    Path program =
        Files.writeString(
            scratch.resolve("Use.java"),
            """
            class Use {
              public static void main(String[] files) throws Exception {
                for (String file : files) {
                  System.out.println(org.nightsolve.Nightsolve.solve(java.nio.file.Path.of(file)));
                }
              }
            }
            """);
    Stream<Object> java =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin/java"),
            "-cp",
            Path.of("target", "nightsolve-" + VERSION + ".jar").toAbsolutePath(),
            program);
    Stream<Path> files =
        Stream.of("towers/sample1.in", "boss/sample1.in", "atoms/sample.in", "mutalisk/sample1.in")
            .map(home().resolve("input")::resolve);

    assertThat(Launched.start(scratch, Map.of(), Stream.concat(java, files).toArray()).await())
        .isEqualTo(new Finished(0, "towers [18.75]\nboss [2]\natoms [24, 0]\nmutalisk [2]\n", ""));
  }

  private static List<Path> tree() throws IOException {
    try (Stream<Path> files = Files.walk(home())) {
      return files.sorted().toList();
    }
  }
}
