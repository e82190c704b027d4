package org.nightsolve.internal.builtin.towers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.builtin.Explanations.assertPresentable;
import static org.nightsolve.internal.builtin.Explanations.assertSummarised;
import static org.nightsolve.internal.builtin.Explanations.evidence;
import static org.nightsolve.internal.builtin.Explanations.explain;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.builtin.Explanation;

class TowersEvidenceTest {
  private static final int CUT_OFF = Integer.MAX_VALUE;

  @Test
  void everyRouteIsLegalAndNoneCanBeShortened() throws Exception {
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      replay(scattered(random, 1 + random.nextInt(40), 1 + random.nextInt(5), 8));
    }
  }

  @Test
  void routesBetweenCrowdsHoldToo() throws Exception {
    Random random = new Random(2);
    for (int round = 0; round < 3; round++) {
      replay(scattered(random, 1500, 13, 25));
    }
  }

  @Test
  void wordsAndPictureGiveEachShare() {
    Explanation explanation =
        explain(new TowersInstance(2, 5, 0, 0, new int[] {2, 4, 9}, new int[] {0, 0, 9}));
    assertThat(explanation.text())
        .containsSubsequence(
            "  1      (2, 0)  fires        0     5",
            "  2      (4, 0)  relays to 1  1     2.5",
            "  3      (9, 9)  cut off      -     0",
            "The shares add up to 7.5.");
    assertThat(explanation.picture()).contains("#2: 2.5").doesNotContain("summary");
  }

  @ParameterizedTest
  @CsvSource({"1,1,0", "30,1000000000,1", "60,400000000,1000000000", "1000,40,500"})
  void extremesArePresentable(int count, int reach, int spread) throws Exception {
    assertPresentable(explain(scattered(new Random(3), count, reach, spread)));
  }

  @Test
  void crowdsAndLongChainsAreSummarised() throws Exception {
    assertSummarised(explain(scattered(new Random(4), 20_000, 17_000_000, 1_000_000_000)));
    int[] chain = IntStream.rangeClosed(1, 5000).toArray();
    assertSummarised(explain(new TowersInstance(1, 1_000_000_000, 0, 0, chain, new int[5000])));
  }

  private static void replay(TowersInstance towers) throws IOException {
    Explanation explanation = explain(towers);
    JsonNode routes = evidence(explanation).get("towers");
    assertThat(routes.size()).isEqualTo(towers.size());
    int[] hops = new int[towers.size()];
    Arrays.setAll(hops, tower -> routes.get(tower).get("hops").asInt(CUT_OFF));
    BigDecimal damage = BigDecimal.ZERO;
    for (int tower = 0; tower < hops.length; tower++) {
      assertThat(hops[tower]).isEqualTo(fewestHops(towers, hops, tower));
      JsonNode via = routes.get(tower).get("via");
      assertThat(via.isNull()).isEqualTo(hops[tower] == 0 || hops[tower] == CUT_OFF);
      if (!via.isNull()) {
        int relay = via.asInt() - 1;
        assertThat(reaches(towers, tower, towers.x()[relay], towers.y()[relay])).isTrue();
        assertThat(hops[relay]).isEqualTo(hops[tower] - 1);
      }
      if (hops[tower] != CUT_OFF) {
        BigDecimal kept = new BigDecimal("0.5").pow(hops[tower]);
        damage = damage.add(kept.multiply(BigDecimal.valueOf(towers.energy())));
      }
    }
    assertThat(explanation.answer())
        .isEqualByComparingTo(damage.setScale(9, RoundingMode.HALF_EVEN));
  }

  /** The best that a tower can do, given what the others claim. */
  private static int fewestHops(TowersInstance towers, int[] hops, int tower) {
    int fewest = reaches(towers, tower, towers.enemyX(), towers.enemyY()) ? 0 : CUT_OFF;
    for (int other = 0; other < hops.length; other++) {
      if (hops[other] < fewest && reaches(towers, tower, towers.x()[other], towers.y()[other])) {
        fewest = hops[other] + 1;
      }
    }
    return fewest;
  }

  private static boolean reaches(TowersInstance towers, int tower, long x, long y) {
    long dx = towers.x()[tower] - x;
    long dy = towers.y()[tower] - y;
    return dx * dx + dy * dy <= (long) towers.reach() * towers.reach();
  }

  private static TowersInstance scattered(Random random, int count, int reach, int spread) {
    int[] x = random.ints(count, -spread, spread + 1).toArray();
    int[] y = random.ints(count, -spread, spread + 1).toArray();
    return new TowersInstance(reach, 1 + random.nextInt(100), 0, 0, x, y);
  }
}
