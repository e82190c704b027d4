package org.nightsolve.internal.problem.atoms;

import java.util.Arrays;
import org.nightsolve.internal.limit.Deadline;
import org.nightsolve.internal.sort.RadixSort;

/**
 * Meetings in order of time, each packed in a {@code long} above its node. Most are known at the
 * start and are sorted once; only those found later pay for a heap.
 */
final class MeetingQueue {
  /** Three nodes for each of 10^7 atoms. */
  private static final int NODE_BITS = 25;

  private long[] initial = new long[4];
  private int initialCount;
  private int taken;
  private boolean sorted;
  private long[] heap = new long[4];
  private int heapSize;

  void add(long time, int node) {
    long meeting = time << NODE_BITS | node;
    if (sorted) {
      push(meeting);
    } else {
      initial = withRoom(initial, initialCount);
      initial[initialCount++] = meeting;
    }
  }

  /** Ends the start. Nothing can be taken before. */
  void sortInitial(Deadline deadline) {
    RadixSort.sort(initial, initialCount, NODE_BITS, deadline);
    sorted = true;
  }

  boolean isEmpty() {
    return taken == initialCount && heapSize == 0;
  }

  long earliestTime() {
    return (heapIsNext() ? heap[0] : initial[taken]) >>> NODE_BITS;
  }

  /** Removes an earliest meeting, and returns its node. */
  int takeNode() {
    return (int) (heapIsNext() ? pop() : initial[taken++]) & ((1 << NODE_BITS) - 1);
  }

  private boolean heapIsNext() {
    return taken == initialCount || (heapSize > 0 && heap[0] < initial[taken]);
  }

  private void push(long meeting) {
    heap = withRoom(heap, heapSize);
    int at = heapSize++;
    for (; at > 0 && heap[(at - 1) / 2] > meeting; at = (at - 1) / 2) {
      heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = meeting;
  }

  private long pop() {
    long earliest = heap[0];
    long last = heap[--heapSize];
    int at = 0;
    for (int child = 1; child < heapSize; child = 2 * at + 1) {
      child += heap[child + 1] < heap[child] ? 1 : 0;
      if (heap[child] >= last) {
        break;
      }
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = last;
    return earliest;
  }

  private static long[] withRoom(long[] values, int size) {
    return size < values.length ? values : Arrays.copyOf(values, size + size / 2);
  }
}
