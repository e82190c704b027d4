package org.nightsolve.internal.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PathOrderTest {
  /** Stored runs depend on this order. */
  @Test
  void isNaturalAndFolderByFolder() {
    List<String> ordered =
        List.of(
            "02.in",
            "2.in",
            "10.in",
            "99999999999999999999.in",
            "100000000000000000000.in",
            "A/z.in",
            "a/1.in",
            "a/b/1.in",
            "a-b/1.in",
            "a.in",
            "a2.in",
            "a10.in",
            "B.in",
            "예제.in");
    for (int i = 0; i < ordered.size(); i++) {
      for (int j = 0; j < ordered.size(); j++) {
        assertThat(Integer.signum(PathOrder.compare(ordered.get(i), ordered.get(j))))
            .as("%s, %s", ordered.get(i), ordered.get(j))
            .isEqualTo(Integer.compare(i, j));
      }
    }
  }

  @Test
  void isTotal() {
    Random random = new Random(1);
    List<String> paths =
        Stream.generate(
                () ->
                    random
                        .ints(1 + random.nextInt(5), 0, 8)
                        .mapToObj(i -> "001aA./_".substring(i, i + 1))
                        .collect(Collectors.joining()))
            .limit(600)
            .distinct()
            .sorted(PathOrder::compare)
            .toList();

    for (int i = 0; i < paths.size(); i++) {
      for (String later : paths.subList(i + 1, paths.size())) {
        assertThat(PathOrder.compare(paths.get(i), later)).isNegative();
      }
    }
  }
}
