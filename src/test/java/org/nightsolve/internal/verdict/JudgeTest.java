package org.nightsolve.internal.verdict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.exec.Tools.text;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.exec.Engine;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.exec.Program;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.exec.Tools;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/** Verdicts on real programs. Each program does what its input tells it to. */
class JudgeTest {

  private static final String C =
      """
      #include <pthread.h>
      #include <signal.h>
      #include <stdio.h>
      #include <stdlib.h>
      #include <string.h>
      #include <sys/mman.h>
      #include <sys/stat.h>
      #include <sys/wait.h>
      #include <time.h>
      #include <unistd.h>
      static void hold(size_t mib) {
        volatile char *p = malloc(mib << 20);
        for (size_t i = 0; i < mib << 20; i += 4096) p[i] = 1;
      }
      static void *burn(void *millis) {
        struct timespec t;
        do clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);
        while (t.tv_sec * 1000 + t.tv_nsec / 1000000 < (long)millis);
        return 0;
      }
      static int deep(int n) {
        volatile char frame[100];
        frame[0] = 1;
        return n ? deep(n - 1) + frame[0] : 0;
      }
      int main(void) {
        struct stat s;
        fstat(0, &s);
        char *in = mmap(0, s.st_size, PROT_READ, MAP_PRIVATE, 0, 0);
        pthread_t t;
      #define ON(word) if (!strcmp(in, word))
        ON("wrong") return puts("no") < 0;
        ON("loop") burn((void *)99999);
        ON("threads") { pthread_create(&t, 0, burn, (void *)700); burn((void *)700); pthread_join(t, 0); }
        ON("children") { int child = !fork(); burn((void *)700); if (child) return 0; wait(0); }
        ON("memory") hold(300);
        ON("some memory") hold(60);
        ON("split memory") { fork(); hold(80); sleep(60); }
        ON("shared memory") { hold(80); if (!fork()) return usleep(200000); wait(0); }
        ON("deep") deep(500000);
        ON("endless recursion") deep(-1);
        ON("flood") for (;;) puts("flood flood flood flood flood flood flood flood");
        ON("files") for (FILE *f = fopen("big", "w");;) fwrite(in, 1, 4096, f);
        ON("sleep") sleep(600);
        ON("segfault") raise(SIGSEGV);
        ON("139") return 139;
        ON("detach") if (!fork()) { setsid(); sleep(600); }
        puts("ok");
      }
      """;

  private static final String CPP =
      """
      #include <cstdio>
      #include <vector>
      int main() {
        switch (getchar()) {
          case 'l': for (volatile int i = 0;; i = 1) {}
          case 'm': { std::vector<char> v(300 << 20, 1); return v[getchar()]; }
          case 'h': { std::vector<char> v(1ULL << 50); return v[getchar()]; }
          case 'f': for (;;) puts("flood flood flood flood flood flood flood flood");
          case 'c': return std::vector<int>().at(5);
        }
        puts("ok");
      }
      """;

  private static final String JAVA =
      """
      public class Main {
        static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }
        public static void main(String[] args) throws Exception {
          switch (System.in.read()) {
            case 'l': while (true) {}
            case 'm': System.out.println(new long[40 << 20].length); break;
            case 's': int sum = 0; for (int i = 0; i < 4; i++) sum += new byte[90 << 20].length; break;
            case 'd': deep(200000); break;
            case 'f': while (true) System.out.println("flood ".repeat(1000));
            case 'c': throw new IllegalStateException("the cause");
          }
          System.out.println("ok");
        }
      }
      """;

  private static final String PYTHON =
      """
      what = input()
      while what == "loop": pass
      if what == "memory": held = [bytearray(b"x") * 2**20 for _ in range(300)]
      while what == "flood": print("flood " * 1000)
      if what == "crash": {}["the cause"]
      print("ok")
      """;

  private static final RunLimits LIMITS =
      RunLimits.of(Duration.ofSeconds(1), 128).withOutput(1 << 20);
  private static final Judge TOKENS = new Judge(CompareMode.TOKENS.checker(null));

  private static Engine engine;

  @BeforeAll
  static void open() {
    Tools.needs("cc");
    engine = Engine.open(2, Isolation.AUTO, notice -> {});
  }

  @AfterAll
  static void close() {
    if (engine != null) {
      engine.close();
    }
  }

  private static Judgement judge(String file, String input, RunLimits limits) {
    Tools.needs(
        Map.of("a.c", "cc", "a.cpp", "g++", "a.java", "javac", "a.py", "python3").get(file));
    String source = Map.of("a.c", C, "a.cpp", CPP, "a.java", JAVA, "a.py", PYTHON).get(file);
    try (Program program = Tools.program(engine, file, source)) {
      return TOKENS.judge(program, Invocation.of(text(input), limits), text("OK\n"));
    }
  }

  @ParameterizedTest(name = "{0}: {1} is {2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.c    | right             | AC  | ''
          a.c    | wrong             | WA  | line 1: expected "OK", found "no"
          a.c    | loop              | TLE | more than 1 s of CPU time
          a.c    | threads           | TLE | more than 1 s of CPU time
          a.c    | children          | TLE | more than 1 s of CPU time
          a.c    | memory            | MLE | more than 128 MiB
          a.c    | split memory      | MLE | more than 128 MiB
          a.c    | shared memory     | AC  | ''
          a.c    | deep              | AC  | ''
          a.c    | endless recursion | MLE | more than 128 MiB
          a.c    | flood             | OLE | 1048576 bytes of output
          a.c    | files             | OLE | wrote too much to files
          a.c    | segfault          | RTE | signal 11 (SIGSEGV
          a.c    | 139               | RTE | exit status 139
          a.c    | detach            | AC  | ''
          a.cpp  | right             | AC  | ''
          a.cpp  | loop              | TLE | CPU time
          a.cpp  | memory            | MLE | 128 MiB
          a.cpp  | huge              | MLE | 128 MiB
          a.cpp  | flood             | OLE | bytes of output
          a.cpp  | crash             | RTE | out_of_range
          a.java | right             | AC  | ''
          a.java | some garbage      | AC  | ''
          a.java | deep              | AC  | ''
          a.java | loop              | TLE | CPU time
          a.java | memory            | MLE | 128 MiB
          a.java | flood             | OLE | bytes of output
          a.java | crash             | RTE | IllegalStateException: the cause
          a.py   | right             | AC  | ''
          a.py   | loop              | TLE | CPU time
          a.py   | memory            | MLE | 128 MiB
          a.py   | flood             | OLE | bytes of output
          a.py   | crash             | RTE | KeyError: 'the cause'
          """)
  void tellsTheVerdictsApart(String file, String input, Verdict verdict, String message) {
    RunLimits limits = verdict == Verdict.TLE ? LIMITS : LIMITS.withCpu(Duration.ofSeconds(20));

    Judgement judgement = judge(file, input, limits);

    assertThat(judgement.verdict()).as("%s", judgement).isEqualTo(verdict);
    assertThat(judgement.message()).contains(message).doesNotContain("\\n");
    assertThat(judgement.summary()).doesNotContain("the cause", "OK");
  }

  @Test
  void measuresTheProgramsOwnMemory() {
    RunLimits limits = LIMITS.withCpu(Duration.ofSeconds(20));

    assertThat(judge("a.c", "right", limits).memoryKb()).isBetween(100L, 8000L);
    assertThat(judge("a.c", "some memory", limits).memoryKb()).isBetween(60 * 1024L, 70 * 1024L);
  }

  @Test
  void stopsAProgramThatSleeps() {
    Judgement judgement = judge("a.c", "sleep", LIMITS.withCpu(Duration.ofMillis(100)));

    assertThat(judgement.verdict()).isEqualTo(Verdict.TLE);
    assertThat(judgement.message()).contains("had not ended after");
  }

  @Test
  void givesADeepStackWithoutAMemoryLimit() {
    assertThat(judge("a.c", "deep", RunLimits.of(Duration.ofSeconds(20), null)).verdict())
        .isEqualTo(Verdict.AC);
  }

  @ParameterizedTest(name = "{0} ms at first, then none, is {1} in {2} runs")
  @CsvSource({"1080, AC, 2", "1500, TLE, 1"})
  void runsANearMissOnceMore(int millis, Verdict verdict, int runs, @TempDir Path folder)
      throws IOException {
    String source =
        """
        #include <stdio.h>
        #include <time.h>
        int main(int count, char **arguments) {
          FILE *log = fopen(arguments[1], "a");
          int first = ftell(log) == 0;
          fputs("run\\n", log);
          fclose(log);
          while (first && clock() / (CLOCKS_PER_SEC / 1000) < %d) {}
          puts("ok");
        }
        """;
    Path log = folder.resolve("log");
    try (Engine open = Engine.open(2, Isolation.OFF, notice -> {})) {
      Program program = Tools.program(open, "a.c", source.formatted(millis));
      Invocation invocation =
          Invocation.of(text(""), LIMITS).withArguments(List.of(log.toString()));

      assertThat(TOKENS.judge(program, invocation, text("ok")).verdict()).isEqualTo(verdict);
    }
    assertThat(Files.readAllLines(log)).hasSize(runs);
  }

  private static final String VALIDATOR =
      """
      #include <stdio.h>
      #include <stdlib.h>
      #include <string.h>
      static void feedback(char **arguments, const char *name, const char *text) {
        char path[999];
        sprintf(path, "%s%s", arguments[3], name);
        FILE *file = fopen(path, "w");
        fputs(text, file);
        fclose(file);
      }
      int main(int count, char **arguments) {
        char input[99], answer[99], output[99] = "";
        fscanf(fopen(arguments[1], "r"), "%s", input);
        fscanf(fopen(arguments[2], "r"), "%s", answer);
        if (!strcmp(arguments[4], "talk")) puts(input), fflush(stdout);
        if (!strcmp(input, "eof")) fclose(stdout);
        scanf("%s", output);
        feedback(arguments, "judgemessage.txt", output);
        feedback(arguments, "score.txt", arguments[5]);
        if (!strcmp(answer, "crash")) abort();
        if (!strcmp(answer, "zero")) return 0;
        return strcmp(answer, output) ? 43 : 42;
      }
      """;

  private static ProgramChecker validator(String... flags) {
    return ProgramChecker.icpc(
        Tools.program(engine, "v.c", VALIDATOR), List.of(flags), RunLimits.HELPER);
  }

  @ParameterizedTest
  @CsvSource({
    "ok, 2.5, AC, ok",
    "other, 2.5, WA, ok",
    "crash, 2.5, JE, signal 6",
    "zero, 2.5, JE, exit status 0",
    "ok, many, JE, score.txt"
  })
  void obeysAnIcpcValidator(String answer, String score, Verdict verdict, String message) {
    Judgement judgement =
        new Judge(validator("read", score))
            .judge(
                Tools.program(engine, "a.c", C),
                Invocation.of(text("right"), LIMITS),
                text(answer));

    assertThat(judgement.verdict()).isEqualTo(verdict);
    assertThat(judgement.message()).contains(message);
    assertThat(judgement.score()).isEqualTo(verdict == Verdict.AC ? new BigDecimal(score) : null);
  }

  @ParameterizedTest
  @CsvSource({"0, AC", "1, WA", "2, WA", "3, JE", "42, JE"})
  void obeysATestlibChecker(String status, Verdict verdict) throws IOException {
    String source =
        """
        #include <stdio.h>
        int main(int count, char **arguments) {
          int status = 99;
          if (getc(fopen(arguments[1], "r")) == 'i' && getc(fopen(arguments[2], "r")) == 'o') {
            fscanf(fopen(arguments[3], "r"), "%d", &status);
          }
          return status;
        }
        """;
    Checker checker =
        ProgramChecker.testlib(Tools.program(engine, "c.c", source), RunLimits.HELPER);

    assertThat(checker.check(text("in"), text("out"), text(status)).verdict()).isEqualTo(verdict);
  }

  @ParameterizedTest(name = "{0} is {2}")
  @CsvSource({
    "echo, echo, AC",
    "echo, other, WA",
    "eof, eof, AC",
    "echo, crash, JE",
    "die, die, RTE",
    "quit, quit, WA",
    "spin, other, WA",
    "spin, spin, TLE",
    "chatter, chatter, AC",
    "late, late, RTE"
  })
  void tellsWhoFailedFirstInADialogue(String input, String answer, Verdict verdict) {
    String source =
        """
        #include <stdio.h>
        int main(void) {
          char word[99];
          scanf("%s", word);
          if (word[0] == 'd' || word[0] == 'q') return word[0] == 'd';
          while (word[1] == 'o' && getchar() != EOF) {}
          puts(word);
          fflush(stdout);
          if (word[0] == 's') for (;;) {}
          for (int i = 0; word[0] == 'c' && i < 100000; i++) puts(word);
          return word[0] == 'l';
        }
        """;
    Judge judge = Judge.interactive(validator("talk", "1"));
    Program program = Tools.program(engine, "a.c", source);

    // Again and again, as a race would show only now and then, and as the pipes are reused.
    for (int i = 0; i < (verdict == Verdict.TLE ? 1 : 20); i++) {
      Judgement judgement = judge.judge(program, Invocation.of(text(input), LIMITS), text(answer));
      assertThat(judgement.verdict()).as("%s", judgement).isEqualTo(verdict);
    }
  }

  @Test
  void blamesNoSubmissionForAnUnreadableTest() {
    Program program = Tools.program(engine, "a.c", C);
    Content missing = new Content.OnDisk(Path.of("/no/such/test"), 1);

    assertThat(TOKENS.judge(program, Invocation.of(missing, LIMITS), text("ok")).verdict())
        .isEqualTo(Verdict.JE);
    assertThat(TOKENS.judge(program, Invocation.of(text("x"), LIMITS), missing).verdict())
        .isEqualTo(Verdict.JE);
    assertThat(TOKENS.judge(program, Invocation.of(text("x"), LIMITS), text("ok")).verdict())
        .isEqualTo(Verdict.AC);
  }

  @Test
  void keysDifferWithAllThatAVerdictDependsOn() throws IOException {
    Invocation plain = Invocation.of(text(""), LIMITS);

    assertThat(
            List.of(
                TOKENS.key("p", plain, "i", "a"),
                TOKENS.key("q", plain, "i", "a"),
                TOKENS.key("p", plain, "j", "a"),
                TOKENS.key("p", plain, "i", "b"),
                TOKENS.key("p", plain.withLimits(LIMITS.withOutput(1)), "i", "a"),
                TOKENS.key("p", plain.withLimits(LIMITS.withCpu(Duration.ofDays(1))), "i", "a"),
                TOKENS.key("p", plain.withArguments(List.of("x")), "i", "a"),
                TOKENS.key("p", plain.withFiles(Map.of("f", text("1"))), "i", "a"),
                TOKENS.key("p", plain.withFiles(Map.of("f", text("2"))), "i", "a"),
                new Judge(TokenChecker.tokens(BigDecimal.ONE)).key("p", plain, "i", "a")))
        .doesNotHaveDuplicates()
        .contains(TOKENS.key("p", Invocation.of(text(""), LIMITS), "i", "a"));
  }
}
