package org.nightsolve.internal.builtin.towers;

import java.io.IOException;
import java.math.BigDecimal;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.Explanation;
import org.nightsolve.internal.builtin.Instance;

/** Tower i stands at (x[i], y[i]); all have the same reach and energy. */
record TowersInstance(int reach, int energy, int enemyX, int enemyY, int[] x, int[] y)
    implements Instance {
  @Override
  public int size() {
    return x.length;
  }

  @Override
  public BigDecimal solve(Deadline deadline) {
    Damage damage = new Damage();
    RelaySearch.run(this, deadline, (tower, via, hops) -> damage.addTower(hops));
    return damage.total(energy);
  }

  @Override
  public Explanation explain() {
    return new TowersExplanation(RelayTree.of(this));
  }

  @Override
  public void write(Appendable out) throws IOException {
    out.append(size() + " " + reach + " " + energy + " " + enemyX + " " + enemyY + "\n");
    for (int i = 0; i < size(); i++) {
      out.append(x[i] + " " + y[i] + "\n");
    }
  }
}
