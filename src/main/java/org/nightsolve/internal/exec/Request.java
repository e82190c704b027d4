package org.nightsolve.internal.exec;

import java.util.List;

/**
 * One run, as a {@link Runner} takes it.
 *
 * @param command with the invocation's arguments
 * @param fileBytes how much it may write; zero leaves files, processes and the stack unconfined
 */
record Request(List<String> command, Invocation invocation, long fileBytes) {

  private static final int DEFAULT_STACK_MIB = 1024;

  /** Zero leaves the caller's. */
  int stackMib() {
    Integer memory = invocation.limits().memoryMib();
    return memory != null ? memory : fileBytes > 0 ? DEFAULT_STACK_MIB : 0;
  }

  List<String> commandIn(String folder) {
    return command.stream().map(word -> word.replace(Invocation.IN_FOLDER, folder + "/")).toList();
  }
}
