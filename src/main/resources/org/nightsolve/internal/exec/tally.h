/* Adds up the CPU time of every process that a run was seen to have. The kernel keeps no record
   of a child whose parent ignores SIGCHLD, so such a child counts as it was last seen. */
#pragma once

#include "processes.h"

struct tally {
  struct seen {
    pid_t pid;
    long long nanos;
  } *seen;
  size_t count;
  long long nanos;
};

void add_to_tally(struct tally *tally, struct processes processes);
void free_tally(struct tally *tally);
