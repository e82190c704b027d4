package org.nightsolve.internal.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.Deadline;

class RadixSortTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 39, 40, 41, 64, 1000, 5000})
  void sortsStablyAndLeavesTheRestAlone(int count) {
    Random random = new Random(count);
    for (int keyBits = 0; keyBits <= 39; keyBits++) {
      // Few keys make many ties, and random payloads show whether those keep their order.
      long[] keys = random.longs(count / 4 + 1, 0, 1L << keyBits).toArray();
      long[] values = new long[count + 3];
      Arrays.setAll(
          values,
          i ->
              RadixSort.pack(
                  keys[random.nextInt(keys.length)], random.nextInt(1 << RadixSort.INDEX_BITS)));
      List<Long> expected = new ArrayList<>(Arrays.stream(values).boxed().toList());
      expected.subList(0, count).sort(Comparator.comparingLong(RadixSort::key));

      RadixSort.sort(values, count, RadixSort.INDEX_BITS, Deadline.NONE);

      assertThat(Arrays.stream(values).boxed().toList()).as("%d bits", keyBits).isEqualTo(expected);
    }
  }

  @Test
  void sortsAllBitsWhenThereIsNoPayload() {
    long[] values = new Random(1).longs(3000, 0, Long.MAX_VALUE).toArray();
    RadixSort.sort(values, values.length, 0, Deadline.NONE);
    assertThat(values).isSorted();
  }

  @Test
  void packsTheGreatestKeyAndIndex() {
    long packed = RadixSort.pack((1L << 39) - 1, 9_999_999);
    assertThat(packed).isPositive();
    assertThat(RadixSort.key(packed)).isEqualTo((1L << 39) - 1);
    assertThat(RadixSort.index(packed)).isEqualTo(9_999_999);
  }
}
