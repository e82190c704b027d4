package org.nightsolve.internal.exec;

import java.util.ArrayList;
import java.util.List;

/**
 * One run, as a {@link Runner} takes it.
 *
 * @param command with the invocation's arguments
 * @param confined whether files, processes and the stack are limited as for a submission
 */
record Request(List<String> command, Invocation invocation, boolean confined) {

  private static final int DEFAULT_STACK_MIB = 1024;

  /** Zero leaves the caller's. */
  int stackMib() {
    Integer memory = invocation.limits().memoryMib();
    return memory != null ? memory : confined ? DEFAULT_STACK_MIB : 0;
  }

  List<String> commandIn(String folder) {
    List<String> words = new ArrayList<>(command.size());
    for (String word : command) {
      words.add(word.startsWith(Invocation.IN_FOLDER) ? folder + "/" + word.substring(1) : word);
    }
    return words;
  }
}
