package org.nightsolve.internal.builtin.mutalisk;

import java.io.IOException;
import java.math.BigDecimal;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.Explanation;
import org.nightsolve.internal.builtin.Instance;

/** SCV i has hp[i] hit points. */
record MutaliskInstance(int[] hp) implements Instance {
  @Override
  public int size() {
    return hp.length;
  }

  @Override
  public BigDecimal solve(Deadline deadline) {
    return BigDecimal.valueOf(AttackSearch.fewest(Army.of(hp, deadline)).attacks());
  }

  @Override
  public Explanation explain() {
    return MutaliskExplanation.of(this);
  }

  @Override
  public void write(Appendable out) throws IOException {
    out.append(size() + "\n");
    for (int i = 0; i < size(); i++) {
      out.append(Integer.toString(hp[i])).append(i + 1 < size() ? ' ' : '\n');
    }
  }
}
