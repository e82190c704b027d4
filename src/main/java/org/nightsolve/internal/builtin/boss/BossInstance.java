package org.nightsolve.internal.builtin.boss;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.Explanation;
import org.nightsolve.internal.builtin.Instance;

/** A map, the boss's cell and hit points, and the players in the order of the file's list. */
record BossInstance(Terrain terrain, Cell boss, List<Player> players, long hp) implements Instance {
  /** A place on the map, counted from 0. */
  record Cell(int row, int column) {}

  record Player(char id, Cell cell, int dps) {}

  BossInstance withPlayers(List<Player> others) {
    return new BossInstance(terrain, boss, others, hp);
  }

  BossInstance withHp(long other) {
    return new BossInstance(terrain, boss, players, other);
  }

  /** The same with other dps, which are given in the order of the players. */
  BossInstance withDps(int[] dps) {
    List<Player> changed = new ArrayList<>();
    for (Player player : players) {
      changed.add(new Player(player.id, player.cell, dps[changed.size()]));
    }
    return withPlayers(changed);
  }

  @Override
  public int size() {
    return terrain.rows() * terrain.columns();
  }

  @Override
  public BigDecimal solve(Deadline deadline) {
    Fight fight = new Fight(hp);
    Flood flood = new Flood(this, deadline);
    while (flood.reachNextPlayers(fight.diesAt())) {
      for (Player player : flood.arrivals()) {
        fight.join(flood.distance(), player.dps());
      }
    }
    return BigDecimal.valueOf(fight.looters());
  }

  @Override
  public Explanation explain() {
    return new BossExplanation(Raid.of(this));
  }

  @Override
  public void write(Appendable out) throws IOException {
    out.append(terrain.rows() + " " + terrain.columns() + " " + players.size() + "\n");
    StringBuilder line = new StringBuilder(terrain.columns() + 1);
    for (int row = 0; row < terrain.rows(); row++) {
      line.setLength(0);
      for (int column = 0; column < terrain.columns(); column++) {
        line.append(terrain.isOpen(row, column) ? '.' : 'X');
      }
      if (boss.row == row) {
        line.setCharAt(boss.column, 'B');
      }
      for (Player player : players) {
        if (player.cell.row == row) {
          line.setCharAt(player.cell.column, player.id);
        }
      }
      out.append(line.append('\n'));
    }
    for (Player player : players) {
      out.append(player.id + " " + player.dps + "\n");
    }
    out.append(hp + "\n");
  }
}
