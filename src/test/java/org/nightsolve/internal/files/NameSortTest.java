package org.nightsolve.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.nightsolve.internal.base.PathOrder;

class NameSortTest {
  @Test
  void agreesWithPathOrder() {
    List<String> pieces =
        List.of(
            "0",
            "00",
            "1",
            "9",
            "10",
            "123456789012345",
            "a",
            "A",
            "Z",
            "_",
            ".",
            "-",
            ":",
            " ",
            "~",
            "\u007f",
            "é",
            "가",
            ".in");
    Random random = new Random(5);
    for (int round = 0; round < 300; round++) {
      String shared = List.of("", "test_", "t10", "예").get(round % 4);
      List<String> names = new ArrayList<>();
      for (int count = 20 + random.nextInt(250); count > 0; count--) {
        names.add(
            shared
                + random
                    .ints(random.nextInt(7), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining()));
      }
      List<String> expected = names.stream().sorted(PathOrder::compareNames).toList();

      NameSort.sort(names, name -> name);

      assertThat(names).isEqualTo(expected);
    }
  }
}
