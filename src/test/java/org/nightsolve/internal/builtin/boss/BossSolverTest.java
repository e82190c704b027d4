package org.nightsolve.internal.builtin.boss;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.builtin.Shape;
import org.nightsolve.internal.builtin.boss.BossInstance.Player;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.row.InvalidInputException;

class BossSolverTest {
  /** Around the multiples of a tile's side. */
  private static final int[] SIDES = {1, 2, 6, 7, 8, 9, 15, 16, 17, 23, 24, 25, 33};

  private static final long MAX_HP = BossProblem.HP.max();

  @Test
  void agreesAroundEveryArrivalOnMapsAcrossTileBorders() throws InvalidInputException {
    for (int seed = 0; seed < 3000; seed++) {
      SeededRandom random = new SeededRandom(seed, 0);
      int rows = SIDES[seed % SIDES.length];
      int columns = Math.max(3 - rows, SIDES[seed / SIDES.length % SIDES.length]);
      char[][] map = walls(rows, columns, random);
      int count = random.skewed(1, Math.min(26, rows * columns - 1));
      long[] cells = random.distinct(count + 1, (long) rows * columns);
      int[] letters = random.order(26);
      int mostDps = random.oneIn(2) ? 3 : 1_000_000_000;
      Map<Character, Integer> dps = new LinkedHashMap<>();
      for (int i = 0; i <= count; i++) {
        char piece = i == count ? 'B' : (char) ('a' + letters[i]);
        map[(int) cells[i] / columns][(int) cells[i] % columns] = piece;
        if (i < count) {
          dps.put(piece, random.between(1, mostDps));
        }
      }
      check(read(map, dps), new BossOracle(map, dps), seed);
    }
  }

  @ParameterizedTest
  @EnumSource(Shape.class)
  void agreesOnGeneratedMaps(Shape shape) throws IOException {
    for (int seed = 0; seed < 100; seed++) {
      SeededRandom random = new SeededRandom(seed, 1);
      BossInstance fight =
          (BossInstance)
              new BossGenerator().generate(shape, random.skewed(36, 4000), random).get(0);
      StringBuilder text = new StringBuilder();
      fight.write(text);
      char[][] map =
          text.toString()
              .lines()
              .skip(1)
              .limit(fight.terrain().rows())
              .map(String::toCharArray)
              .toArray(char[][]::new);
      Map<Character, Integer> dps =
          fight.players().stream().collect(Collectors.toMap(Player::id, Player::dps));
      check(fight, new BossOracle(map, dps), seed);
    }
  }

  /** No map that a test can afford is long enough for a close call at this scale. */
  @Test
  void tellsOneHitPointInTheGreatestNumber() {
    for (int less = 0; less < 2; less++) {
      Fight fight = new Fight(MAX_HP - 1_000_000_000 + 1 - less);
      fight.join(1, 1_000_000_000);
      assertThat(fight.diesAt()).isEqualTo(1_000_000_001 - less);
      fight.join(999_999_999, 1);
      assertThat(fight.diesAt()).isEqualTo(1_000_000_000);
    }
  }

  private static void check(BossInstance fight, BossOracle oracle, int seed) {
    List<Long> hitPoints = new ArrayList<>(List.of(1L, MAX_HP));
    for (long damage : oracle.damageAtArrivals()) {
      hitPoints.addAll(List.of(Math.max(1, damage), damage + 1));
    }
    for (long hp : hitPoints) {
      BossInstance withHp = new BossInstance(fight.terrain(), fight.boss(), fight.players(), hp);
      assertThat(withHp.solve(Deadline.NONE).intValueExact())
          .as("seed %d, HP %d", seed, hp)
          .isEqualTo(oracle.looters(hp));
    }
  }

  private static char[][] walls(int rows, int columns, SeededRandom random) {
    int percent = 15 * random.below(4);
    char[][] map = new char[rows][columns];
    for (char[] row : map) {
      for (int column = 0; column < columns; column++) {
        row[column] = random.below(100) < percent ? 'X' : '.';
      }
    }
    return map;
  }

  private static BossInstance read(char[][] map, Map<Character, Integer> dps)
      throws InvalidInputException {
    StringBuilder text = new StringBuilder(map.length + " " + map[0].length + " " + dps.size());
    for (char[] row : map) {
      text.append('\n').append(row);
    }
    dps.forEach((id, each) -> text.append("\n" + id + " " + each));
    byte[] bytes = text.append("\n10\n").toString().getBytes(UTF_8);
    return (BossInstance)
        ParsedFile.read(bytes, List.of(new BossProblem()), Deadline.NONE).cases().get(0);
  }
}
