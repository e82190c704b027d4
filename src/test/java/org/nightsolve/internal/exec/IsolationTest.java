package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.exec.Tools.text;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Folders;

/** What a sandbox keeps a program from, and that no program outlives its run. */
class IsolationTest {

  private static final List<String> WITHOUT_ISOLATION =
      List.of("read", "write", "connect", "compiler", "leftover");
  private static final String JAVA = System.getProperty("java.home") + "/bin/java";

  @TempDir Path folder;

  @BeforeEach
  void needsIsolation() {
    Tools.needsIsolation();
  }

  @Test
  void keepsItsPromises() throws IOException {
    assertThat(Trespasser.succeeded(Isolation.ON, folder)).isEmpty();
    assertThat(folder.resolve("secret.new")).doesNotExist();
    assertThat(Trespasser.succeeded(Isolation.OFF, folder)).containsAll(WITHOUT_ISOLATION);
  }

  /** Root also tries as nobody; any other user was ordinary in the test above. */
  @Test
  void keepsThemForAnOrdinaryUser() throws Exception {
    List<String> command = new ArrayList<>();
    if (Files.getAttribute(folder, "unix:uid").equals(0)) {
      Tools.needs("setpriv");
      command.addAll(List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"));
    }
    command.addAll(
        List.of(JAVA, "-cp", readableClassPath(), Trespasser.class.getName(), folder.toString()));
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().keySet().retainAll(List.of("PATH"));
    builder.environment().putAll(Map.of("HOME", folder.toString(), "NIGHTSOLVE_TEST", "1"));

    assertThat(OwnCommand.run(builder).lines()).containsExactly("[]", WITHOUT_ISOLATION.toString());
  }

  private String readableClassPath() throws IOException {
    StringJoiner copies = new StringJoiner(File.pathSeparator);
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!entry.isEmpty()
          && (new File(entry).isDirectory() || entry.matches(".*/(jackson|commons|asm)-.*"))) {
        Path copy = folder.resolve("entry" + copies.length());
        OwnCommand.run(
            new ProcessBuilder("cp", "-R", "--no-preserve=mode", entry, copy.toString()));
        copies.add(copy.toString());
      }
    }
    return copies.toString();
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          kill(getppid(), SIGKILL); kill(getppid(), SIGSTOP);                         | EXITED
          mkdir("a", 0300); creat("a/mark", 0); creat("mark", 0);                     | EXITED
          for (int i = 0; i < 300; i++) mkdir("a", 0700), chdir("a");                 | EXITED
          for (int i = 0; i < 600 && fork(); i++) {} sleep(600);                      | PROCESS_LIMIT
          for (int i = 0; i < 9; i++) posix_fallocate(fileno(tmpfile()), 0, 20 << 20); sleep(600); | FILE_LIMIT
          """)
  void theNextRunIsUnharmed(String mischief, Execution.Ending ending) throws IOException {
    String source =
        """
        #include <fcntl.h>
        #include <signal.h>
        #include <stdio.h>
        #include <sys/stat.h>
        #include <unistd.h>
        int main(void) {
          if (getchar() == EOF) return !access("a", F_OK) || !access("mark", F_OK);
          %s
        }
        """;
    try (Engine engine = Engine.open(1, Isolation.ON, notice -> {})) {
      Program program = Tools.program(engine, "a.c", source.formatted(mischief));

      assertThat(program.run(Invocation.of(text("go"), RunLimits.HELPER)).ending())
          .isEqualTo(ending);
      assertThat(program.run(Invocation.of(text(""), RunLimits.HELPER)).exitedWith(0)).isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource({"model/sol.c", "lib/sol.c", "include/sol.c", "bin/sol.c"})
  void whatLiesBesideAWrapperIsHidden(String name) throws IOException {
    Path model = folder.resolve("course").resolve(name);
    Files.createDirectories(model.getParent());
    Files.writeString(model, "int main(void) {}");
    try (Engine engine = wrapped()) {
      assertThat(Tools.build(engine, "a.c", "int main(void) {}")).isInstanceOf(Program.class);
      assertThat(Tools.build(engine, "a.c", "#include \"" + model + "\""))
          .isInstanceOfSatisfying(
              Unbuilt.class, failure -> assertThat(failure.message()).contains("No such file"));
    }
  }

  @Test
  void anInstallationIsSeenButNotTheInputsInIt() throws IOException {
    Path root = folder.resolve("course");
    for (String name : List.of("lib/gcc/a.h", "tests/deep/er/a.h", "tests-2/a.h", "reference.h")) {
      Files.createDirectories(root.resolve(name).getParent());
      Files.writeString(root.resolve(name), "puts(\"" + name + "\");");
    }
    String source = "#include <stdio.h>\nint main(void) {\n";
    for (String name : List.of("lib/gcc/a.h", "tests/deep/er/a.h", "tests-2/a.h")) {
      source +=
          "#if __has_include(\"@\")\n#include \"@\"\n#endif\n".replace("@", root + "/" + name);
    }
    source += "FILE *f = fopen(\"" + root + "/reference.h\", \"r\"); return f && getc(f) != EOF; }";
    try (Engine engine = wrapped()) {
      for (String name :
          List.of("tests/deep/er", "tests", "tests-2", "tests/deep", "reference.h")) {
        engine.hide(root.resolve(name));
      }
      Execution run =
          Tools.program(engine, "a.c", source).run(Invocation.of(text(""), RunLimits.HELPER));

      assertThat(Tools.output(run)).isEqualTo("lib/gcc/a.h\n");
      assertThat(run.exitedWith(0)).isTrue();
    }
  }

  @Test
  void theManualNamesTheSystemsFoldersThatAProgramSees() {
    assertThat(Path.of("docs/running-programs.md")).content(UTF_8).contains(Sandbox.SYSTEM);
  }

  private Engine wrapped() throws IOException {
    return Tools.wrapped(Isolation.ON, folder.resolve("course/bin/gcc"), "exec cc \"$@\"");
  }

  @Test
  void aProgramCannotChangeItsTest() throws IOException {
    Path test = Files.writeString(folder.resolve("1.in"), "test");
    try (Engine engine = Engine.open(1, Isolation.OFF, notice -> {})) {
      engine
          .shell("echo changed > /proc/self/fd/0")
          .run(Invocation.of(Content.of(test), RunLimits.HELPER));
    }

    assertThat(test).hasContent("test");
  }

  /** Runs a program that leaves a detached child, and sleeps. Both have the given argument. */
  static final class Sleeper {
    private Sleeper() {}

    public static void main(String[] args) throws IOException {
      String source =
          "#include <unistd.h>\nint main(void) { if (!fork()) setsid(); return sleep(600); }";
      Engine engine = Engine.open(1, Isolation.valueOf(args[0]), notice -> {});
      Tools.program(engine, "a.c", source)
          .run(
              Invocation.of(text(""), RunLimits.of(Duration.ofMinutes(9), null))
                  .withArguments(List.of(args[1])));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"ON", "OFF"})
  void nothingOutlivesAKilledNightsolve(Isolation isolation) throws Exception {
    String mark = UUID.randomUUID().toString();
    ProcessBuilder builder =
        new ProcessBuilder(
            JAVA,
            "-Djava.io.tmpdir=" + folder,
            "-cp",
            System.getProperty("java.class.path"),
            Sleeper.class.getName(),
            isolation.name(),
            mark);

    Process nightsolve = builder.start();
    try {
      awaitProcesses(mark, 2);
      new WorkFolder(folder, Path.of(""), notice -> {}).close();
      assertThat(Folders.list(folder)).as("the folder of a live run stays").hasSize(1);
    } finally {
      nightsolve.toHandle().destroyForcibly();
    }

    awaitProcesses(mark, 0);
    nightsolve.waitFor();
    new WorkFolder(folder, Path.of(""), notice -> {}).close();
    assertThat(folder).as("a later run clears up").isEmptyDirectory();
  }

  private static void awaitProcesses(String argument, int count) throws InterruptedException {
    Instant end = Instant.now().plus(Duration.ofMinutes(2));
    while (ProcessHandle.allProcesses()
            .filter(
                process -> process.info().commandLine().orElse("").endsWith(".program " + argument))
            .count()
        != count) {
      assertThat(Instant.now()).as("there come to be %d processes", count).isBefore(end);
      Thread.sleep(20);
    }
  }
}
