package org.nightsolve.internal.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.exec.Tools;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/** Verdicts on real programs. Each program does what its input tells it to. */
class RealProgramsTest extends RealPrograms {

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

  private static Judgement judge(String file, String input, Settings limits) {
    Tools.needs(
        Map.of("a.c", "cc", "a.cpp", "g++", "a.java", "javac", "a.py", "python3").get(file));
    String source = Map.of("a.c", C, "a.cpp", CPP, "a.java", JAVA, "a.py", PYTHON).get(file);
    return judge(source(file, source), input, "OK\n", limits);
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
    Settings limits =
        verdict == Verdict.TLE ? LIMITS : LIMITS.with(Settings.TIME_LIMIT, Duration.ofSeconds(20));

    Judgement judgement = judge(file, input, limits);

    assertThat(judgement.verdict()).as("%s", judgement).isEqualTo(verdict);
    assertThat(judgement.message()).contains(message).doesNotContain("\\n");
    assertThat(judgement.summary()).doesNotContain("the cause", "OK");
  }

  @Test
  void measuresTheProgramsOwnMemory() {
    Settings limits = LIMITS.with(Settings.TIME_LIMIT, Duration.ofSeconds(20));

    assertThat(judge("a.c", "right", limits).usage().memoryKb()).isBetween(100L, 8000L);
    assertThat(judge("a.c", "some memory", limits).usage().memoryKb())
        .isBetween(60 * 1024L, 70 * 1024L);
  }

  @Test
  void stopsAProgramThatSleeps() {
    Judgement judgement =
        judge("a.c", "sleep", LIMITS.with(Settings.TIME_LIMIT, Duration.ofMillis(100)));

    assertThat(judgement.verdict()).isEqualTo(Verdict.TLE);
    assertThat(judgement.message()).contains("had not ended after");
  }

  @Test
  void givesADeepStackWithoutAMemoryLimit() {
    assertThat(
            judge("a.c", "deep", Settings.NONE.with(Settings.TIME_LIMIT, Duration.ofSeconds(20)))
                .verdict())
        .isEqualTo(Verdict.AC);
  }
}
