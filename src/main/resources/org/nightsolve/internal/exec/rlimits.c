#include "rlimits.h"

#include <stddef.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>

static rlim_t hard(int resource) {
  struct rlimit limit;
  return getrlimit(resource, &limit) ? RLIM_INFINITY : limit.rlim_max;
}

static rlim_t least(rlim_t a, rlim_t b) { return a < b ? a : b; }

static void set_soft(int resource, rlim_t value) {
  setrlimit(resource, &(struct rlimit){least(value, hard(resource)), hard(resource)});
}

static void set_both(int resource, rlim_t value) {
  value = least(value, hard(resource));
  setrlimit(resource, &(struct rlimit){value, value});
}

void set_own_limits(bool sandboxed) {
  int lifted[] = {RLIMIT_AS, RLIMIT_CPU, RLIMIT_DATA, RLIMIT_FSIZE, RLIMIT_NPROC};
  for (size_t i = 0; i < sizeof lifted / sizeof *lifted; i++) set_soft(lifted[i], RLIM_INFINITY);
  set_both(RLIMIT_CORE, 0);
  if (sandboxed) set_both(RLIMIT_NPROC, 8 * MAX_TASKS);
}

/* glibc gives each thread a stack of this size, and Linux refuses one larger than the machine. */
static rlim_t stack_bytes(const struct limits *limits) {
  struct sysinfo machine;
  rlim_t most = sysinfo(&machine) ? RLIM_INFINITY : (rlim_t)machine.totalram / 2 * machine.mem_unit;
  return least(limits->stack_kb * 1024, most);
}

void set_program_limits(const struct limits *limits) {
  /* Programs ask for an unlimited hard limit, and the limit on memory bounds the stack anyway. */
  if (limits->stack_kb) set_soft(RLIMIT_STACK, stack_bytes(limits));
  if (limits->files) set_both(RLIMIT_FSIZE, limits->files + 1);
}

long long short_stack_kb(const struct limits *limits) {
  return hard(RLIMIT_STACK) < stack_bytes(limits) ? hard(RLIMIT_STACK) / 1024 : 0;
}

const char *short_limit(const struct limits *limits) {
  if (!limits->files) return NULL;
  /* Memory that is reserved and never touched is promised to be free, so any limit is too low. */
  if (hard(RLIMIT_AS) != RLIM_INFINITY) return "virtual memory (ulimit -v)";
  if (hard(RLIMIT_DATA) != RLIM_INFINITY) return "data (ulimit -d)";
  if (hard(RLIMIT_FSIZE) < (rlim_t)limits->files) return "a file's size (ulimit -f)";
  if (hard(RLIMIT_CPU) <= (rlim_t)limits->cpu / 1000000000) return "CPU time (ulimit -t)";
  if (hard(RLIMIT_NPROC) < MAX_TASKS) return "processes (ulimit -u)";
  return NULL;
}
