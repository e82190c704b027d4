package org.nightsolve.internal.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.exec.Tools.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Folders;

/** Limits, files, dialogues and system calls, with a supervisor under ASan and UBSan. */
class SupervisorTest {

  private static final Invocation USUAL =
      Invocation.of(text("test\n"), RunLimits.of(Duration.ofSeconds(20), 256));

  /** Its wall limit is a third of what the slow interactors below take. */
  private static final RunLimits IMPATIENT =
      new RunLimits(
          Duration.ofSeconds(20), null, 256, 1000, Duration.ofMillis(300), RunLimits.Writing.FREE);

  @TempDir static Path folder;

  /** In a sandbox a report ends the supervisor, and so fails the run. Leaks are sought outside. */
  private static Engine sanitized(Isolation isolation) throws IOException {
    Tools.needsIsolation();
    String options =
        """
        #include <unistd.h>
        const char *__asan_default_options(void) { return getpid() == 1 ? "" : "log_path=%s/report"; }
        int __lsan_is_turned_off(void) { return getpid() == 1; }
        """;
    Path source = Files.writeString(folder.resolve("options.c"), options.formatted(folder));
    return Tools.supervisedWith(
        isolation,
        folder.resolve("cache"),
        "-g",
        "-fsanitize=address,undefined",
        "-fno-sanitize-recover=all",
        source.toString());
  }

  @AfterEach
  void theSanitizersReportNothing() throws IOException {
    for (Path file : Folders.list(folder)) {
      if (file.getFileName().toString().startsWith("report")) {
        assertThat(file).content().isEmpty();
      }
    }
  }

  @ParameterizedTest(name = "{0} {2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ON  | EXITED       | for (int i = 0; i < 99999; i++) fputs("error", stderr);
          ON  | SIGNALLED    | abort();
          ON  | CPU_LIMIT    | for (;;) {}
          OFF | CPU_LIMIT    | for (;;) {}
          ON  | MEMORY_LIMIT | for (;;) { volatile char *page = malloc(4096); *page = 1; }
          ON  | OUTPUT_LIMIT | for (;;) puts("more");
          OFF | FILE_LIMIT   | ftruncate(creat("a", 0600), 1 << 30);
          ON  | CPU_LIMIT    | signal(SIGCHLD, SIG_IGN); for (int i = 0; i < 10; i++, wait(0)) if (!fork()) { while (clock() < 100000) {} break; }
          OFF | CPU_LIMIT    | signal(SIGCHLD, SIG_IGN); for (int i = 0; i < 5; i++, wait(0)) if (!fork()) { while (clock() < 200000) {} break; }
          ON  | CPU_LIMIT    | sigaction(SIGCHLD, &(struct sigaction){.sa_flags = SA_NOCLDWAIT}, 0); for (;; wait(0)) if (!fork()) { while (clock() < 5000) {} break; }
          ON  | EXITED       | for (int i = 0; i < 5; i++, wait(0)) if (!fork()) { while (clock() < 50000) {} break; }
          """)
  void endsAtItsLimits(Isolation isolation, Execution.Ending ending, String body)
      throws IOException {
    try (Engine engine = sanitized(isolation);
        Execution run =
            Tools.inC(engine, body)
                .run(USUAL.withLimits(RunLimits.of(Duration.ofMillis(500), 64)))) {
      assertThat(run.ending()).isEqualTo(ending);
      assertThat(run.cpuNanos() > 5e8).isEqualTo(ending == Execution.Ending.CPU_LIMIT);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"ON", "OFF"})
  void eachNameOfTheInputIsACopy(Isolation isolation) throws IOException {
    String body =
        "fclose(fopen(\"input.txt\", \"w\")); return system(\"cat - input.txt data/input.txt\");";
    try (Engine engine = sanitized(isolation)) {
      Execution run =
          Tools.inC(engine, body)
              .run(Tools.withFiles(USUAL, List.of("input.txt", "data/input.txt"), null));

      assertThat(Tools.output(run)).isEqualTo("test\ntest\n");
    }
  }

  @ParameterizedTest(name = "{2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          EXITED       | test | echo noise; head -c 4 > out
          EXITED       | ''   | echo noise
          EXITED       | ''   | echo secret > other; ln -s other out
          EXITED       | ''   | mkfifo out
          OUTPUT_LIMIT |      | head -c 9000000 /dev/zero > out
          """)
  void aFileMayBeTheOutput(Execution.Ending ending, String output, String script)
      throws IOException {
    try (Engine supervised = sanitized(Isolation.ON);
        Engine plain =
            new Engine(
                1,
                Isolation.OFF,
                notice -> {},
                Languages.installed(),
                folder.resolve("cache"),
                null)) {
      for (Engine engine : List.of(supervised, plain)) {
        Execution run = script(engine, script).run(Tools.withFiles(USUAL, List.of(), "out"));

        assertThat(run.ending()).isEqualTo(ending);
        assertThat(output == null ? null : Tools.output(run)).isEqualTo(output);
      }
    }
  }

  private static Program script(Engine engine, String body) {
    return (Program)
        engine.build(Sources.of(Map.of("run", text("#!/bin/sh\n" + body))).withScripts());
  }

  @Test
  void threadsStartUnderAMemoryLimitAboveTheMachines() throws IOException {
    String body = "pthread_t thread; return pthread_create(&thread, 0, (void *)getpid, 0);";
    try (Engine engine = sanitized(Isolation.ON)) {
      Execution run =
          Tools.inC(engine, body)
              .run(USUAL.withLimits(RunLimits.of(Duration.ofSeconds(20), 1 << 24)));

      assertThat(run.explain()).isEqualTo("ended with exit status 0");
    }
  }

  @ParameterizedTest(name = "{0} {2} against {3}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ON  | EXITED     | sleep 0.9; echo 1; read a; exit 42                   | read q; echo 2
          OFF | EXITED     | a=$(sleep 0.9); echo 1; read a; exit 42              | read q; echo 2
          ON  | EXITED     | timeout 0.9 sh -c 'while :; do :; done'; echo 1; exit 42 | read q
          ON  | EXITED     | sleep 0.9; exit 42                                   | true
          ON  | WALL_LIMIT | read a; exit 42                                      | read q
          OFF | WALL_LIMIT | echo 1; read a; exit 42                              | sleep 600
          ON  | STOPPED    | exit 43                                              | while :; do :; done
          """)
  void theInteractorsTimeIsItsOwn(
      Isolation isolation, Execution.Ending ending, String interactor, String submission)
      throws IOException {
    try (Engine engine = sanitized(isolation)) {
      Program.Dialogue dialogue =
          script(engine, submission)
              .converse(USUAL.withLimits(IMPATIENT), script(engine, interactor), USUAL, 42, false);

      assertThat(dialogue.submission().ending()).isEqualTo(ending);
      assertThat(dialogue.validator().ending()).isEqualTo(Execution.Ending.EXITED);
    }
  }

  /** Each call has arguments that Linux would refuse with another error, or that change nothing. */
  @Test
  void theSandboxRefusesSystemCalls() throws IOException {
    Map<String, String> errors = new TreeMap<>();
    for (String call :
        "add_key keyctl request_key shmget msgget semget mq_open memfd_create io_uring_setup unshare clone3 setpriority setxattr lsetxattr fsetxattr fchmod fchmodat"
            .split(" ")) {
      errors.put("SYS_" + call + ", -1, -1, 0, 0", "ENOSYS");
    }
    errors.put("447, -1", "ENOSYS");
    errors.put("452, -1, 0, 0, 0", "ENOSYS");
    errors.put("SYS_clone, CLONE_NEWUSER | CLONE_FS, 0, 0, 0", "EPERM");
    errors.put("SYS_socket, AF_VSOCK, -1, 0", "EPERM");
    errors.put("SYS_socket, AF_UNIX, -1, 0", "EINVAL");
    for (String call : List.of("prlimit64", "sched_setscheduler", "sched_setattr")) {
      errors.put("SYS_" + call + ", 1, " + (call.equals("prlimit64") ? -1 : 0) + ", 0, 0", "EPERM");
      errors.put(
          "SYS_" + call + ", 0, " + (call.equals("prlimit64") ? -1 : 0) + ", 0, 0", "EINVAL");
    }
    errors.put("SYS_sched_setaffinity, 1, 0, 0", "EPERM");
    errors.put("SYS_sched_setaffinity, 0, 0, 0", "EINVAL");
    StringBuilder body =
        new StringBuilder("if (creat(\"a\", 0600) < 0 || !chmod(\"a\", 0700)) puts(\"chmod\");\n");
    errors.forEach(
        (call, error) ->
            body.append(
                "if (syscall(%s) != -1 || errno != %s) puts(\"%1$s\");\n".formatted(call, error)));
    try (Engine engine = sanitized(Isolation.ON)) {
      Execution run = Tools.inC(engine, body.toString()).run(USUAL);

      assertThat(run.explain()).isEqualTo("ended with exit status 0");
    }
  }

  @Test
  void onlyABuildMayChangeAMode() throws IOException {
    Content script = text("#!/bin/sh\ntouch a && chmod 700 a");
    try (Engine engine = sanitized(Isolation.ON)) {
      Build build = engine.build(Sources.of(Map.of("build", script, "run", script)).withScripts());

      assertThat(((Program) build).run(USUAL).errors()).contains("Function not implemented");
    }
  }
}
