package org.nightsolve.internal.builtin.boss;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.builtin.Explanations.assertPresentable;
import static org.nightsolve.internal.builtin.Explanations.evidence;
import static org.nightsolve.internal.builtin.Explanations.explain;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.builtin.Explanation;
import org.nightsolve.internal.builtin.boss.BossInstance.Cell;
import org.nightsolve.internal.builtin.boss.BossInstance.Player;

class BossEvidenceTest {
  @Test
  void distancesAndLootHoldWhenTheFightIsPlayedSecondBySecond() throws Exception {
    Random random = new Random(1);
    for (int round = 0; round < 400; round++) {
      replay(scattered(random, 1 + random.nextInt(18), 2 + random.nextInt(18), round % 5 * 0.1));
    }
  }

  @Test
  void everyStepOfAPathIsOneNearer() {
    Random random = new Random(2);
    for (int round = 0; round < 50; round++) {
      BossInstance instance = scattered(random, 17, 16, 0.3);
      Map<Cell, Integer> distances = distances(instance);
      Routes routes = Routes.of(instance);
      for (Player player : instance.players()) {
        Cell cell = player.cell();
        for (int left = distances.getOrDefault(cell, 0); left > 0; left--) {
          Cell next = routes.towardsBoss(cell);
          assertThat(next).isIn(neighbours(cell));
          assertThat(distances.get(next)).isEqualTo(left - 1);
          cell = next;
        }
      }
    }
  }

  @Test
  void wordsTellLootersFromTheLateAndTheWalledOff() {
    Terrain corridor = new Terrain(1, 6);
    IntStream.of(0, 1, 2, 3, 5).forEach(column -> corridor.open(0, column));
    List<Player> players =
        List.of(
            new Player('c', new Cell(0, 5), 9),
            new Player('b', new Cell(0, 3), 9),
            new Player('a', new Cell(0, 1), 5));
    assertThat(explain(new BossInstance(corridor, new Cell(0, 0), players, 10)).text())
        .containsSubsequence(
            "  a       1         5    10      loots",
            "  b       3         9    0       too late",
            "  c       -         9    0       walled off",
            "The damage is 5 at second 2 and 10 at second 3, when the boss dies.");
  }

  @ParameterizedTest
  @CsvSource({
    "1,2,0,false",
    "70,100,0.35,false",
    "20,20,1,false",
    "210,300,0.35,true",
    "100000,1,0,true",
    "6,1000,0.05,true"
  })
  void largeMapsAreSummarised(int rows, int columns, double walls, boolean summary)
      throws Exception {
    Explanation explanation = explain(scattered(new Random(3), rows, columns, walls));
    assertPresentable(explanation);
    assertThat(explanation.picture().contains("A summary")).isEqualTo(summary);
  }

  private static void replay(BossInstance instance) throws IOException {
    Explanation explanation = explain(instance);
    JsonNode evidence = evidence(explanation);
    Map<Cell, Integer> distances = distances(instance);
    Set<Player> looters = new HashSet<>();
    boolean dies = instance.players().stream().anyMatch(p -> distances.containsKey(p.cell()));
    int second = 0;
    for (long hp = instance.hp(); dies && hp > 0; second++) {
      for (Player player : instance.players()) {
        if (distances.getOrDefault(player.cell(), Integer.MAX_VALUE) <= second) {
          hp -= player.dps();
          looters.add(player);
        }
      }
    }
    assertThat(evidence.get("dies_at").numberValue()).isEqualTo(dies ? second : null);
    assertThat(evidence.get("players").size()).isEqualTo(instance.players().size());
    for (int i = 0; i < instance.players().size(); i++) {
      Player player = instance.players().get(i);
      JsonNode claim = evidence.get("players").get(i);
      assertThat(claim.get("id").asText()).isEqualTo(String.valueOf(player.id()));
      assertThat(claim.get("distance").numberValue()).isEqualTo(distances.get(player.cell()));
      assertThat(claim.get("loots").booleanValue()).isEqualTo(looters.contains(player));
    }
    assertThat(explanation.answer().intValueExact()).isEqualTo(looters.size());
  }

  private static Map<Cell, Integer> distances(BossInstance instance) {
    Terrain terrain = instance.terrain();
    Map<Cell, Integer> distances = new HashMap<>();
    List<Cell> wave = List.of(instance.boss());
    for (int distance = 0; !wave.isEmpty(); distance++) {
      List<Cell> next = new ArrayList<>();
      for (Cell cell : wave) {
        if (cell.row() >= 0
            && cell.row() < terrain.rows()
            && cell.column() >= 0
            && cell.column() < terrain.columns()
            && terrain.isOpen(cell.row(), cell.column())
            && distances.putIfAbsent(cell, distance) == null) {
          next.addAll(neighbours(cell));
        }
      }
      wave = next;
    }
    return distances;
  }

  private static List<Cell> neighbours(Cell cell) {
    return List.of(
        new Cell(cell.row() - 1, cell.column()),
        new Cell(cell.row() + 1, cell.column()),
        new Cell(cell.row(), cell.column() - 1),
        new Cell(cell.row(), cell.column() + 1));
  }

  private static BossInstance scattered(Random random, int rows, int columns, double walls) {
    Terrain terrain = new Terrain(rows, columns);
    for (int cell = 0; cell < rows * columns; cell++) {
      if (random.nextDouble() >= walls) {
        terrain.open(cell / columns, cell % columns);
      }
    }
    List<Cell> spots =
        random
            .ints(0, rows * columns)
            .distinct()
            .limit(Math.min(rows * columns, 2 + random.nextInt(26)))
            .mapToObj(cell -> new Cell(cell / columns, cell % columns))
            .toList();
    spots.forEach(cell -> terrain.open(cell.row(), cell.column()));
    List<Player> players = new ArrayList<>();
    for (Cell cell : spots.subList(1, spots.size())) {
      players.add(new Player((char) ('z' - players.size()), cell, 1 + random.nextInt(3)));
    }
    return new BossInstance(terrain, spots.get(0), players, 1 + random.nextInt(40));
  }
}
