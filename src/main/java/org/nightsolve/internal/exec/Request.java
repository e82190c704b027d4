package org.nightsolve.internal.exec;

import java.util.List;

/** One run, as a {@link Runner} takes it. The command includes the invocation's arguments. */
record Request(Site site, List<String> command, Invocation invocation) {

  private static final int DEFAULT_STACK_MIB = 1024;

  /** An initialised array is part of the program's file, and x86-64 can link one of this size. */
  private static final long BUILD_FILE_BYTES = 2048 * RunLimits.MIB;

  /** Zero leaves the caller's. */
  int stackMib() {
    Integer memory = invocation.limits().memoryMib();
    return memory != null ? memory : site.folder() != null ? DEFAULT_STACK_MIB : 0;
  }

  /** Zero sets no limit on files, and none on processes. */
  long fileBytes() {
    long bytes = site.building() ? BUILD_FILE_BYTES : invocation.limits().fileBytes();
    return site.folder() == null ? 0 : bytes;
  }

  List<String> commandIn(String folder) {
    return command.stream().map(word -> word.replace(Invocation.IN_FOLDER, folder + "/")).toList();
  }
}
