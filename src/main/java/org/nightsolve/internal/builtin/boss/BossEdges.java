package org.nightsolve.internal.builtin.boss;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.Limits;
import org.nightsolve.internal.builtin.PlainText;
import org.nightsolve.internal.builtin.boss.BossInstance.Cell;
import org.nightsolve.internal.builtin.boss.BossInstance.Player;

/**
 * The edge tests of boss. In each, the player who is listed last loots, and so does someone who
 * needs the last row and the last column. The large maps have few players, so that a right program
 * that searches once for each is not failed for its speed.
 */
final class BossEdges {
  private static final int SIDE = Limits.JUDGE.max(BossProblem.ROWS);
  private static final int MAX_DPS = Limits.JUDGE.max(BossProblem.DPS);
  private static final int MAX_HP = Limits.JUDGE.max(BossProblem.HP);
  private static final int LETTERS = Limits.JUDGE.max(BossProblem.PLAYERS);

  private static final String LEAST =
      """
      6 6 1
      B.....
      ......
      ......
      ......
      ......
      .....z
      z 1
      10
      """;

  /** The longest fight, which a and c must miss although they are only a diagonal step from it. */
  private static final String WALLED_OFF =
      """
      6 6 3
      aX....
      X.....
      ..X...
      .XcX..
      ..X.B.
      .....b
      a 10000
      c 1
      b 1
      1000000
      """;

  /** Player x comes by way of b and q, when the boss has one hit point left. */
  private static final String ALIVE_BY_ONE =
      """
      6 7 3
      B.q....
      XXXXXX.
      .b.....
      .XXXXXX
      .......
      XXXXXXx
      q 2
      b 30
      x 500
      343
      """;

  /** Player b looks near, but comes round the wall in the very second of the death. */
  private static final String DEAD_ON_ARRIVAL =
      """
      7 6 3
      ......
      ......
      .XXXX.
      .X..X.
      .Xb.XB
      .X.XX.
      ...Xca
      b 1
      c 40
      a 7
      665
      """;

  private BossEdges() {}

  static List<List<Instance>> all() {
    Stream<List<Instance>> drawn =
        Stream.of(LEAST, WALLED_OFF, ALIVE_BY_ONE, DEAD_ON_ARRIVAL)
            .map(text -> PlainText.read(new BossProblem(), text));
    Stream<Instance> built =
        Stream.of(
            allAtOnce(),
            procession(0),
            procession(1),
            farCorner(open(SIDE, 6)),
            farCorner(open(6, SIDE)),
            overflow(),
            farCorner(winding(SIDE - 3, SIDE)),
            farCorner(open(SIDE, SIDE)));
    return Stream.concat(drawn, built.map(List::of)).toList();
  }

  /** All 26 arrive in one second, and any of them alone would kill the boss in it. */
  private static BossInstance allAtOnce() {
    int radius = 7;
    List<Player> players = new ArrayList<>();
    for (int i = 0; i < LETTERS; i++) {
      int row = 1 + (i + 1) / 2;
      int aside = (radius - Math.abs(row - radius)) * (i % 2 == 0 ? 1 : -1);
      players.add(new Player((char) ('a' + i), new Cell(row, radius + aside), MAX_DPS));
    }
    return new BossInstance(
        open(2 * radius + 1, 2 * radius + 1), new Cell(radius, radius), players, 10);
  }

  /** All 26 in a row, out of order. The boss has so many points left as the 20th arrives. */
  private static BossInstance procession(int spare) {
    Terrain terrain = winding(9, 12);
    List<Player> players = new ArrayList<>();
    for (int i = 0; i < LETTERS; i++) {
      Cell cell = new Cell(i / 6 * 2, i % 6 * 2 + (i < 24 ? 0 : 8));
      players.add(new Player((char) ('a' + (7 * i + 3) % LETTERS), cell, 1 + 37 * i * i % 500));
    }
    BossInstance raid = new BossInstance(terrain, new Cell(8, 11), players, MAX_HP);
    return withHpLeft(raid, 19, spare);
  }

  /** One player is beside the boss, and one comes from the far corner just in time. */
  private static BossInstance farCorner(Terrain terrain) {
    Cell corner = new Cell(terrain.rows() - 1, terrain.columns() - 1);
    List<Player> players = List.of(new Player('a', new Cell(0, 1), 1), new Player('b', corner, 1));
    return withHpLeft(new BossInstance(terrain, new Cell(0, 0), players, MAX_HP), 1, 1);
  }

  /** The near player would deal just over 2^31 before the far one arrives. */
  private static BossInstance overflow() {
    int last = 660;
    List<Player> players =
        List.of(
            new Player('a', new Cell(0, 0), 1), new Player('b', new Cell(last, last - 1), MAX_DPS));
    return new BossInstance(winding(last + 1, last + 1), new Cell(last, last), players, MAX_HP);
  }

  private static BossInstance withHpLeft(BossInstance raid, int arrival, int spare) {
    return raid.withHp(Arrival.allOf(raid).get(arrival).damageBefore() + spare);
  }

  private static Terrain open(int rows, int columns) {
    return Terrain.of(rows, columns, (row, column) -> true);
  }

  private static Terrain winding(int rows, int columns) {
    return Terrain.of(rows, columns, MapDrawing.corridor(columns));
  }
}
