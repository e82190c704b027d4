/* Starts one program, and watches it until it ends or passes a limit. */
#pragma once

#include "rlimits.h"
#include "tally.h"
#include "wire.h"

/* In the order of Execution.Ending. */
enum ending { EXITED, SIGNALLED, CPU, WALL, MEMORY, OUTPUT, FILES, PROCESSES, STOPPED };

struct run {
  /* Set before the start. */
  struct limits limits;
  bool sandboxed, building, interactor;
  int scratch, folder, child_signals;

  /* Measured. Times are in nanoseconds. */
  pid_t pid;
  bool ended, was_sampled, disk_was_full;
  enum ending ending;
  int status, asleep;
  long long started, finished, reaped_cpu, sampled_cpu, peak_kb, last_shared_kb;
  long long printed, used_before, oom_kills_before;
  struct tally tally;

  /* The time that an interactor has taken and not yet reported, or that a submission is excused. */
  long long busy, excused;

  /* The start and the end of standard error. */
  char errors[CHUNK];
  size_t errors_length;
};

void start(struct run *run, char **command, int input, int output, int error);

/* Waits until the program ends or must be stopped. If an interactor closes its standard output,
   `questions` is closed too and set to -1, so that the submission sees its end. */
void watch(struct run *run, int output, int error, int *questions);

/* Kills and collects every descendant. */
void end_processes(struct run *run);

/* Send on, or keep, what is left in a file or pipe after the end. */
void read_last_output(struct run *run, int file);
void read_last_errors(struct run *run, int pipe);

/* Whether a sandbox's files are more than the run may write. */
bool wrote_too_much(const struct run *run);

/* Notes whether the disk of the working folder is full, before a failing program tidies up. */
void check_disk(struct run *run);

/* The CPU time of a run that has ended. */
long long cpu_time(const struct run *run);

/* Memory, CPU time, output or files may have passed their limit since the last sample. */
void settle_ending(struct run *run, bool wrote_much);
