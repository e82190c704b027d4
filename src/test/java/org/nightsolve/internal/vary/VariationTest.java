package org.nightsolve.internal.vary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.Mutations;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.ctd.CtdScript;

class VariationTest {
  private static final List<Long> BOUNDS = List.of(1000L, 1_000_000_000L);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          4\\n7 1 9 3\\n | INT(1,1000,n) NEWLINE REP(n,SPACE) INT(0,10^9) END NEWLINE
          4 5\\n1 2\\n2 3\\n3 4\\n1 3\\n2 4\\n | INT(1,1000,n) SPACE INT(0,1000,m) NEWLINE REP(m) INT(1,n,a) SPACE INT(1,n,b) ASSERT(a!=b) NEWLINE END
          2 5\\n..#..\\n#...#\\n | INT(1,1000,r) SPACE INT(1,1000,c) NEWLINE REP(r) REGEX("[.#]*",s) ASSERT(STRLEN(s)==c) NEWLINE END
          """)
  void manyVariantsKeepTheirCountsRightAndHaveNewOnes(String test, String script) throws Exception {
    CtdScript validator = CtdScript.parse("v.ctd", script.getBytes(UTF_8));
    Set<String> valid = new HashSet<>();
    for (int i = 0; i < 400; i++) {
      byte[] variant =
          Variation.of(
              test.translateEscapes().getBytes(UTF_8), BOUNDS, false, new SeededRandom(1, i));
      if (validator.validate(new ByteArrayInputStream(variant), Deadline.NONE).isEmpty()) {
        valid.add(new String(variant, UTF_8));
      }
    }

    // So small a test can be read in several ways, and most variants of a wrong reading are
    // invalid.
    assertThat(valid).hasSizeGreaterThan(100);
    assertThat(valid.stream().map(text -> text.lines().findFirst()).distinct())
        .hasSizeGreaterThan(10);
  }

  @Test
  void bisectionEndsBesideAChangeOfTheAnswer() {
    List<String> found =
        IntStream.range(0, 50)
            .mapToObj(
                i ->
                    new String(
                        Variation.atChange(
                            "5\n".getBytes(UTF_8),
                            BOUNDS,
                            new SeededRandom(1, i),
                            test -> true,
                            test ->
                                Optional.of(
                                    Long.parseLong(new String(test, UTF_8).strip()) >= 777
                                        ? 1L
                                        : 0L)),
                        UTF_8))
            .toList();

    assertThat(found).contains("776\n", "777\n");
  }

  @Test
  void readsLimitsAsValidatorsWriteThem() {
    assertThat(Variation.boundsIn("n <= 2 * 10**5, 1e9, 10^6, 1LL << 40, 300_000, int64, exit(42)"))
        .containsExactly(200_000L, 1_000_000_000L, 1_000_000L, 1L << 40, 300_000L);
  }

  @Test
  void anyTextCanBeVariedAndMadeSimpler() {
    Random random = new Random(1);
    for (int i = 0; i < 120; i++) {
      byte[] test =
          Mutations.of(
                  List.of(
                          "3 2\n1 2 0.5\n2 3 -1.25\nabc\n",
                          "2\n2 a b\n3 c d e\n\n7\n",
                          "2 3\nS.#\n..T\n1 1 2\n",
                          "0\n")
                      .get(i % 4),
                  random)
              .getBytes(UTF_8);
      for (int generation = 0; generation < 5 && test.length < 2000; generation++) {
        List<Supplier<byte[]>> steps = Simpler.than(test);
        assertThat(steps.isEmpty() ? test : steps.get(random.nextInt(steps.size())).get())
            .hasSizeLessThan(2 * test.length + 50);
        test =
            Variation.of(
                test, List.of(30L, Column.MAX), i % 20 == 0, new SeededRandom(i, generation));
      }
    }
  }
}
