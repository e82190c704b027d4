package org.nightsolve.internal.builtin.mutalisk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.builtin.Explanations.assertPresentable;
import static org.nightsolve.internal.builtin.Explanations.assertSummarised;
import static org.nightsolve.internal.builtin.Explanations.evidence;
import static org.nightsolve.internal.builtin.Explanations.explain;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.builtin.Explanation;

class MutaliskEvidenceTest {
  private static final int[] DAMAGE = {9, 3, 1};

  @ParameterizedTest
  @CsvSource({"3,60", "6,12", "24,4", "24,60", "60,20", "5,1000000000", "40,1000000000"})
  void theAttacksDestroyAnEvenArmy(int mostScvs, int mostHp) throws Exception {
    Random random = new Random(1);
    for (int round = 0; round < 100; round++) {
      replay(random.ints(1 + random.nextInt(mostScvs), 0, mostHp + 1).toArray());
    }
  }

  /** Giants take a hit in every attack, which leaves a schedule no slack. */
  @Test
  void theAttacksDestroyGiantsAmongDwarfs() throws Exception {
    Random random = new Random(2);
    for (int round = 0; round < 500; round++) {
      int[] hp = random.ints(1 + random.nextInt(25), 0, 1 + random.nextInt(12)).toArray();
      for (int giants = 1 + random.nextInt(4); giants > 0; giants--) {
        hp[random.nextInt(hp.length)] = random.nextInt(300);
      }
      replay(hp);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "12 10 4, 1 attack can deal 13 damage at most",
    "60 1 1 1, 6 attacks can deal one SCV 54 damage at most",
    "1 1 1 1, 1 attack can hit 3 SCVs at most",
    "5 5, The search found no way",
    "9, No fewer will do",
    "0 0, no attack is needed"
  })
  void wordsSayWhyFewerAttacksFail(String army, String reason) throws Exception {
    int[] hp = Arrays.stream(army.split(" ")).mapToInt(Integer::parseInt).toArray();
    Explanation explanation = explain(new MutaliskInstance(hp));
    assertPresentable(explanation);
    assertThat(String.join(" ", explanation.text())).contains(reason).doesNotContain("summary");
  }

  @ParameterizedTest
  @CsvSource({"20,60", "20,1000000000", "20000,9", "20000,1000000000"})
  void largeArmiesAreSummarised(int count, int mostHp) throws Exception {
    int[] hp = new Random(3).ints(count, mostHp - 8, mostHp + 1).toArray();
    assertSummarised(explain(new MutaliskInstance(hp)));
  }

  private static void replay(int[] hp) throws IOException {
    Explanation explanation = explain(new MutaliskInstance(hp));
    JsonNode attacks = evidence(explanation).get("attacks");
    long[] left = Arrays.stream(hp).asLongStream().toArray();
    long made = 0;
    for (JsonNode attack : attacks) {
      long repeat = attack.get("repeat").longValue();
      assertThat(repeat).isPositive();
      assertThat(attack.get("targets").size()).isEqualTo(DAMAGE.length);
      Set<Integer> hit = new HashSet<>();
      for (int kind = 0; kind < DAMAGE.length; kind++) {
        JsonNode target = attack.get("targets").get(kind);
        if (!target.isNull()) {
          int scv = target.intValue() - 1;
          assertThat(hit.add(scv)).as("hit once an attack").isTrue();
          assertThat(left[scv]).as("alive when hit").isGreaterThan((repeat - 1) * DAMAGE[kind]);
          left[scv] -= repeat * DAMAGE[kind];
        }
      }
      made += repeat;
    }
    assertThat(Arrays.stream(left).max().orElseThrow()).as(Arrays.toString(hp)).isNotPositive();
    assertThat(made).isEqualTo(explanation.answer().longValueExact());
    assertThat(attacks.size()).isLessThanOrEqualTo(3 * hp.length + 30);
  }
}
