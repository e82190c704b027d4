package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.cli.Finished.nightsolve;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.nightsolve.internal.builtin.catalog.Catalog;

class GenerateCommandTest extends Workspace {
  @Test
  void everySetPassesAStrictRun() throws IOException {
    for (String problem : Catalog.ids()) {
      for (String shape : List.of("random", "ties", "worst")) {
        assertThat(
                nightsolve("generate", problem, "-o", input(), "--shape", shape, "--count", "2")
                    .exitCode())
            .isZero();
      }
    }

    assertThat(run("--strict", "--require-answers").exitCode()).isZero();
    assertThat(names(input())).hasSize(48);
  }

  /** Holds the way from the flags to the generators; their own tests hold the rest. */
  @Test
  void aSeedGivesTheSameBytesInEveryRelease() throws IOException {
    nightsolve("generate", "mutalisk", "-o", input(), "--seed", "7", "--count", "2");

    assertThat(Files.readString(input().resolve("mutalisk-random-2.in"))).isEqualTo("3\n25 5 1\n");
  }

  @Test
  void refusesToOverwriteAndThenWritesNothing() throws IOException {
    write("towers-random-2.ans", "mine");

    assertThat(nightsolve("generate", "towers", "-o", input()).exitCode()).isEqualTo(64);
    assertThat(names(input())).containsExactly("towers-random-2.ans");
    assertThat(nightsolve("generate", "atoms", "-o", input(), "--size", "10000001").exitCode())
        .isEqualTo(64);
  }
}
