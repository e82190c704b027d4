package org.nightsolve.internal.base;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DeadlineTest {
  @Test
  void onlyAPassedDeadlineThrowsAndAHotLoopMeetsItSoon() {
    Deadline passed = Deadline.after(Duration.ofNanos(-1));

    assertThatCode(Deadline.NONE::check).doesNotThrowAnyException();
    assertThatThrownBy(passed::check).isInstanceOf(Deadline.Expired.class);
    assertThatThrownBy(() -> IntStream.range(0, 5000).forEach(passed::checkAt))
        .isInstanceOf(Deadline.Expired.class);
  }
}
