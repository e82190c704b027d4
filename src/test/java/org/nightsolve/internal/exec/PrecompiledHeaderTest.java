package org.nightsolve.internal.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.exec.Tools.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Folders;

/** A precompiled header saves time, and changes nothing else. */
class PrecompiledHeaderTest {

  private static final String INCLUDE = "#include <bits/stdc++.h>\n";

  @TempDir static Path template;
  @TempDir Path folder;

  @BeforeEach
  void startsWithOnlyTheSupervisorKept() throws IOException {
    Tools.needsIsolation();
    Tools.needs("g++");
    Tools.supervisedWith(Isolation.ON, template.resolve("cache")).close();
    Folders.copy(template.resolve("cache"), folder.resolve("cache"));
  }

  /**
   * With a header of one line, and a compiler that first runs a script. The compiler leaves the
   * headers that it read in the file "said".
   */
  private Engine small(Isolation isolation, String script) throws IOException {
    Path wrapper = folder.resolve("gcc/bin/g++");
    Path library = folder.resolve("gcc/lib/gcc");
    if (!Files.exists(wrapper)) {
      Files.createDirectories(wrapper.getParent());
      Files.createDirectories(library.resolve("bits"));
      setHeader("#define ANSWER 1");
      String body =
          "#!/bin/sh\n"
              + "[ $1 = --version ] && exit\n"
              + "%s\n"
              + "exec /usr/bin/env PATH=%s g++ -H -isystem %s \"$@\" 2> said\n";
      Files.writeString(
          wrapper,
          body.formatted(
              script, Toolchain.program("g++").orElseThrow().getParent() + ":$PATH", library));
      Files.setPosixFilePermissions(wrapper, PosixFilePermissions.fromString("rwx------"));
    }
    return Tools.engine(
        isolation, folder.resolve("cache"), "[\"g++\", \"clang++\"]", "[\"" + wrapper + "\"]");
  }

  private void setHeader(String text) throws IOException {
    Files.writeString(folder.resolve("gcc/lib/gcc/bits/stdc++.h"), text + "\n");
  }

  private static Sources newSource() {
    String source = "// " + UUID.randomUUID() + "\n" + INCLUDE + "int main() { return ANSWER; }";
    return Sources.of(Map.of("a.cpp", text(source)));
  }

  private static Path built(Build build, String name) {
    assertThat(build).isInstanceOf(Program.class);
    return ((BuiltProgram) build).site().folder().resolve(name);
  }

  private static boolean usedHeader(Build build) throws IOException {
    return Files.readString(built(build, "said")).startsWith("! ");
  }

  /** Whether each of some new right programs was built with the header. */
  private static List<Boolean> night(Engine engine, int programs, int answer) throws IOException {
    List<Boolean> used = new ArrayList<>();
    try (engine) {
      for (int i = 0; i < programs; i++) {
        Build build = engine.build(newSource());
        used.add(usedHeader(build));
        assertThat(((Program) build).run(Compilers.BUILD).status()).isEqualTo(answer);
      }
    }
    return used;
  }

  private List<Path> keptHeaders() throws IOException {
    try (Stream<Path> files = Files.walk(folder.resolve("cache"))) {
      return files.filter(file -> file.toString().endsWith(".gch")).toList();
    }
  }

  @Test
  void isMadeForTheThirdSourceAndAgainWhenDamagedOrStale() throws IOException {
    assertThat(night(small(Isolation.ON, ""), 2, 1)).containsExactly(false, false);
    assertThat(keptHeaders()).isEmpty();
    assertThat(night(small(Isolation.ON, ""), 4, 1)).containsExactly(false, false, true, true);
    assertThat(night(small(Isolation.OFF, ""), 1, 1)).containsExactly(true);

    Files.writeString(keptHeaders().get(0), "damaged");
    assertThat(night(small(Isolation.ON, ""), 3, 1)).containsExactly(false, false, true);

    setHeader("#define ANSWER 2");
    assertThat(night(small(Isolation.ON, ""), 3, 2)).containsExactly(false, false, true);
  }

  @Test
  void oneThatCannotBeMadeCostsOnlyTime() throws IOException {
    String failing = "case \"$*\" in *' -c') exit 1; esac";

    assertThat(night(small(Isolation.ON, failing), 4, 1)).containsOnly(false);
  }

  @Test
  void aBuildCannotWriteBesideIt() throws IOException {
    String writing =
        "case \"$*\" in *-I/shared) touch /shared/new || touch /shared/bits/*.gch && exit 1; esac";

    assertThat(night(small(Isolation.ON, writing), 3, 1)).endsWith(true);
  }

  @Test
  void otherBuildsGoOnWhileItIsMade() throws Exception {
    Path gate = folder.resolve("gate");
    OwnCommand.run(new ProcessBuilder("mkfifo", gate.toString()));
    try (Engine engine = small(Isolation.OFF, "case \"$*\" in *' -c') cat " + gate + "; esac")) {
      engine.build(newSource());
      engine.build(newSource());
      CompletableFuture<Build> third =
          CompletableFuture.supplyAsync(() -> engine.build(newSource()));
      try (var opened = Files.newOutputStream(gate)) {
        assertThat(usedHeader(engine.build(newSource()))).isFalse();
        opened.flush();
      }

      assertThat(usedHeader(third.get())).isTrue();
      assertThat(usedHeader(engine.build(tight(newSource())))).as("under tighter limits").isFalse();
    }
  }

  @Test
  void isNotUsedWhereItCouldMeanSomethingElse() throws IOException {
    String main = "int main(int n, char **) { assert(n > 1); return std::vector<int>(n)[0]; }";
    List<Map<String, Content>> programs =
        List.of(
            Map.of("a.cpp", text(INCLUDE + "#define NDEBUG\n" + INCLUDE + main)),
            Map.of("a.cpp", text("#define NDEBUG\n" + INCLUDE + main)),
            Map.of("a.cpp", text("#pragma GCC optimize(\"O0\")\n" + INCLUDE + main)),
            Map.of(
                "a.cpp", text(INCLUDE + "OWN"), "bits/stdc++.h", text("#define OWN int main() {}")),
            Map.of("a.cpp", text(INCLUDE + main), "cassert", text("#define assert(a) (void) 0")));
    try (Engine engine = small(Isolation.ON, "")) {
      setHeader("#include <cassert>\n#include <vector>\n#define ANSWER 0");
      List<Path> plain =
          programs.parallelStream()
              .map(files -> built(engine.build(tight(Sources.of(files))), ".program"))
              .toList();
      engine.build(newSource());
      engine.build(newSource());

      assertThat(usedHeader(engine.build(newSource()))).isTrue();
      IntStream.range(0, programs.size())
          .parallel()
          .forEach(
              i ->
                  assertThat(built(engine.build(Sources.of(programs.get(i))), ".program"))
                      .as("program %d", i)
                      .hasSameBinaryContentAs(plain.get(i)));
    }
  }

  /** Such a build never gets the header. */
  private static Sources tight(Sources sources) {
    return sources.withCompileLimits(RunLimits.of(Duration.ofSeconds(59), 2048));
  }

  @Test
  void theRealOneGivesTheSameProgram() throws IOException {
    Sources sources =
        Sources.of(
            Map.of(
                "a.cpp",
                text(
                    INCLUDE
                        + "int main() { std::map<int, std::string> a; std::cin >> a[0]; std::cout"
                        + " << a[0]; }")));
    try (Engine engine =
        Tools.engine(
            Isolation.ON, folder.resolve("cache"), "-pthread\"", "-pthread -MD -MF said\"")) {
      CompletableFuture<Build> plain =
          CompletableFuture.supplyAsync(() -> engine.build(tight(sources)));
      // These count as two builds, and fail at once.
      Tools.build(engine, "a.cpp", "#include <bits/stdc++.h.missing>");
      Tools.build(engine, "b.cpp", "#include <bits/stdc++.h.missing>");
      Build quick = engine.build(sources);

      assertThat(built(plain.join(), "said")).content().contains("stl_map.h");
      assertThat(built(quick, "said")).content().doesNotContain("stl_map.h");
      assertThat(built(quick, ".program")).hasSameBinaryContentAs(built(plain.join(), ".program"));
    }
  }
}
