/* Tells when a run may have failed because of the machine, by what the kernel says and never by
   what the program printed. */
#pragma once

#include "run.h"

/* How many processes Linux has killed for want of memory since it started. */
long long count_oom_kills(void);

/* The cause, valid until the next call. Empty unless the run failed, and not by itself. */
const char *machines_fault(const struct run *run, long long oom_kills_before);
