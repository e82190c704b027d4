#include "tally.h"

#include <stdlib.h>
#include <time.h>

#include "wire.h"

enum { GROWTH = 256 };

static struct seen *entry_for(struct tally *tally, pid_t pid) {
  for (size_t i = tally->count; i-- > 0;) {
    if (tally->seen[i].pid == pid) return &tally->seen[i];
  }
  if (tally->count % GROWTH == 0) {
    tally->seen = realloc(tally->seen, (tally->count + GROWTH) * sizeof *tally->seen);
    if (!tally->seen) quit("cannot allocate memory");
  }
  tally->seen[tally->count] = (struct seen){pid, 0};
  return &tally->seen[tally->count++];
}

void add_to_tally(struct tally *tally, struct processes processes) {
  for (size_t i = 0; i < processes.count; i++) {
    clockid_t clock;
    struct timespec time;
    if (clock_getcpuclockid(processes.all[i].pid, &clock) || clock_gettime(clock, &time)) continue;
    long long nanos = time.tv_sec * 1000000000LL + time.tv_nsec;
    struct seen *seen = entry_for(tally, processes.all[i].pid);
    if (nanos > seen->nanos) {
      tally->nanos += nanos - seen->nanos;
      seen->nanos = nanos;
    }
  }
}

void free_tally(struct tally *tally) { free(tally->seen); }
