/* Finds and measures the supervisor's descendants. As it adopts orphans, none gets away. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

struct process {
  pid_t pid, parent;
  /* The ticks include those of the children that it has waited for. */
  long long ticks, pages, threads;
  bool ours;
};

struct processes {
  struct process *all;
  size_t count;
};

/* A file's first 16 KiB as text, valid until the next call. Empty if it cannot be read. */
const char *read_text(const char *path);

/* The descendants, valid until the next call. In a sandbox the list stops at `enough`, so as to
   outrun a fork bomb. */
struct processes list_processes(size_t enough);

/* A process's memory, with the pages that it shares divided among their users. */
long long proportional_kb(const struct process *process);

/* The resident memory of a process whose first thread has ended, and so shows none. */
long long pages_by_thread(pid_t pid);

/* Whether a test holds for some thread. It gets the thread's folder in /proc. */
bool any_thread(struct processes processes, bool (*test)(const char *thread));

/* Whether a thread waits only for a core or for the disk. */
bool is_runnable(const char *thread);

/* How many processes Linux has killed for want of memory since it started. */
long long count_oom_kills(void);

void kill_descendants(void);
