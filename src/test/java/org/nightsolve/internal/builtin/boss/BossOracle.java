package org.nightsolve.internal.builtin.boss;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;

/** The statement taken literally: each player finds its own way, and seconds pass one by one. */
final class BossOracle {
  private static final int WALLED_OFF = -1;
  private static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

  private final Map<Character, Integer> dps;
  private final Map<Character, Integer> distance = new TreeMap<>();

  BossOracle(char[][] map, Map<Character, Integer> dps) {
    this.dps = dps;
    for (int row = 0; row < map.length; row++) {
      for (int column = 0; column < map[row].length; column++) {
        if (dps.containsKey(map[row][column])) {
          distance.put(map[row][column], walk(map, row, column));
        }
      }
    }
  }

  int looters(long hp) {
    int looters = 0;
    long left = hp;
    for (int second = 0; left > 0 && second <= lastArrival(); second++) {
      looters += Collections.frequency(distance.values(), second);
      left -= damageIn(second);
    }
    return looters;
  }

  /** What a boss that cannot die has taken by each second in which somebody arrives. */
  List<Long> damageAtArrivals() {
    List<Long> damages = new ArrayList<>();
    long damage = 0;
    for (int second = 0; second <= lastArrival(); second++) {
      if (distance.containsValue(second)) {
        damages.add(damage);
      }
      damage += damageIn(second);
    }
    return damages;
  }

  private int lastArrival() {
    return Collections.max(distance.values());
  }

  private long damageIn(int second) {
    long damage = 0;
    for (Map.Entry<Character, Integer> player : dps.entrySet()) {
      int arrival = distance.getOrDefault(player.getKey(), WALLED_OFF);
      damage += arrival != WALLED_OFF && arrival <= second ? player.getValue() : 0;
    }
    return damage;
  }

  private static int walk(char[][] map, int fromRow, int fromColumn) {
    boolean[][] seen = new boolean[map.length][map[0].length];
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(new int[] {fromRow, fromColumn, 0});
    while (!queue.isEmpty()) {
      int[] at = queue.remove();
      if (map[at[0]][at[1]] == 'B') {
        return at[2];
      }
      for (int[] move : MOVES) {
        int row = at[0] + move[0];
        int column = at[1] + move[1];
        boolean onMap = row >= 0 && row < map.length && column >= 0 && column < map[0].length;
        if (onMap && map[row][column] != 'X' && !seen[row][column]) {
          seen[row][column] = true;
          queue.add(new int[] {row, column, at[2] + 1});
        }
      }
    }
    return WALLED_OFF;
  }
}
