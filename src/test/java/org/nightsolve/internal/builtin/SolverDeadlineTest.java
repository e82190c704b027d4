package org.nightsolve.internal.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.catalog.Catalog;

class SolverDeadlineTest {
  @ParameterizedTest
  @ValueSource(strings = {"towers", "boss", "atoms", "mutalisk"})
  void anExpiredDeadlineStopsTheSolver(String id) {
    Instance heavy =
        Catalog.byId(id).generator().generate(Shape.WORST, 100_000, new SeededRandom(1, 0)).get(0);
    Deadline expired = Deadline.after(Duration.ofNanos(-1));

    assertThatThrownBy(() -> heavy.solve(expired)).isInstanceOf(Deadline.Expired.class);
    assertThat(heavy.solve(Deadline.NONE)).isPositive();
  }
}
