/* The kernel's limits on a process, and whether the caller's hard limits allow what a run was
   promised. */
#pragma once

#include <stdbool.h>

enum { MAX_TASKS = 512 };

/* Times are in nanoseconds. Zero means none, but for the wall time and the output. */
struct limits {
  long long cpu, wall, longest, memory_kb, stack_kb, output, files;
  /* Whether standard error and files count as output too. */
  long long all_is_output;
};

/* Lifts the caller's soft limits, which are no part of a verdict. */
void set_own_limits(bool sandboxed);

/* For the child that is about to become the program. */
void set_program_limits(const struct limits *limits);

/* The caller's hard limit on the stack in KiB if it is below the promised one, or else 0. */
long long short_stack_kb(const struct limits *limits);

/* Names another hard limit that is too low for a built program or a compiler, or is NULL. */
const char *short_limit(const struct limits *limits);
