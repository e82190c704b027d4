#include "faults.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

/* The statuses with which validators accept and reject. */
enum { ACCEPTED = 42, REJECTED = 43 };

static bool has_failed(const struct run *run) {
  if (run->ending == EXITED) {
    return run->status != 0 && run->status != ACCEPTED && run->status != REJECTED;
  }
  return run->ending == SIGNALLED || (run->ending == FILES && run->status == SIGXFSZ);
}

/* An interpreter that runs out of stack may exit by itself, but has then used nearly all of it. */
static bool may_have_overflowed(const struct run *run, long long stack_kb) {
  return run->ending == SIGNALLED ||
         (run->ending == EXITED && !run->building && run->peak_kb > stack_kb / 4 * 3);
}

static void fault(const char *cause, const char *detail) {
  fprintf(stderr, "%s%s\n", cause, detail);
  exit(1);
}

void quit_on_fault(struct run *run) {
  if (!has_failed(run)) return;
  check_disk(run);
  if (run->disk_was_full) fault("No space left on device", ", in the folder that TMPDIR names");
  if (run->was_sampled && count_oom_kills() > run->oom_kills_before) {
    fault("the machine ran out of memory", "");
  }
  const char *limit = short_limit(&run->limits);
  long long stack_kb = short_stack_kb(&run->limits);
  if (!limit && stack_kb && may_have_overflowed(run, stack_kb)) limit = "the stack (ulimit -s)";
  if (limit) fault("nightsolve was started with too low a hard limit on ", limit);
}
