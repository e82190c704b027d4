#include "run.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "files.h"
#include "partner.h"

#define MILLISECOND 1000000LL

enum {
  SAMPLE_MILLIS = 10,
  /* A patient wall limit ends a program once it is seen asleep this often in a row. */
  ASLEEP_SAMPLES = 20,
  /* An interactor reports its own time in portions of this size. */
  REPORT_MILLIS = 50,
  /* A program that has had more processes is tallied every millisecond, to miss less of each. */
  FEW_PROCESSES = 4,
  SMALL_READ = 4096,
  MAX_LAST_READS = 64
};

static long long nanos(clockid_t clock) {
  struct timespec time;
  clock_gettime(clock, &time);
  return time.tv_sec * 1000 * MILLISECOND + time.tv_nsec;
}

static long long max(long long a, long long b) { return a > b ? a : b; }

static long long min(long long a, long long b) { return a < b ? a : b; }

/* Collects a child that has ended, and returns as wait4 does. */
static pid_t reap(struct run *run, int options) {
  int status;
  struct rusage usage;
  pid_t pid = wait4(-1, &status, options | __WALL, &usage);
  if (pid <= 0) return pid;
  run->reaped_cpu += (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 * MILLISECOND +
                     (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1000LL;
  run->peak_kb = max(run->peak_kb, usage.ru_maxrss);
  if (pid == run->pid && !run->ended) {
    run->ended = true;
    run->ending = WIFEXITED(status) ? EXITED : SIGNALLED;
    run->status = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
  }
  return pid;
}

void end_processes(struct run *run) {
  for (pid_t pid; (pid = reap(run, WNOHANG)) >= 0;) {
    if (pid == 0) {
      kill_descendants();
      reap(run, 0);
    }
  }
}

static void stop(struct run *run, enum ending ending) {
  if (!run->ended) run->ending = ending;
  run->ended = true;
}

void start(struct run *run, char **command, int input, int output, int error) {
  static volatile int failure; /* The child of vfork shares it. */
  failure = 0;
  if (run->sandboxed) run->used_before = used_bytes(run->scratch);
  run->started = nanos(CLOCK_MONOTONIC);
  pid_t pid = vfork();
  if (pid == 0) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    set_program_limits(&run->limits);
    if (dup2(input, 0) >= 0 && dup2(output, 1) >= 0 && dup2(error, 2) >= 0 &&
        !fchdir(run->folder)) {
      /* A program that was just copied may still be open in a child that nightsolve is starting. */
      for (int tries = 0; execvp(command[0], command) && errno == ETXTBSY && tries < 500; tries++) {
        usleep(10000);
      }
    }
    failure = errno;
    _exit(127);
  }
  if (failure) errno = failure;
  if (pid < 0 || failure) quit(command[0]);
  run->pid = pid;
}

/* Passes on a chunk of the output, and returns as read does. */
static ssize_t read_output(struct run *run, int file) {
  static char chunk[CHUNK];
  ssize_t length = read(file, chunk, CHUNK);
  if (length > 0 && run->printed <= run->limits.output) {
    put_bytes(chunk, length);
    run->printed += length;
  }
  return length;
}

/* Keeps the start and the end of standard error, and returns as read does. */
static ssize_t read_errors(struct run *run, int pipe) {
  if (run->errors_length == CHUNK) {
    memmove(run->errors + CHUNK / 2, run->errors + CHUNK / 4 * 3, CHUNK / 4);
    run->errors_length = CHUNK / 4 * 3;
  }
  ssize_t length = read(pipe, run->errors + run->errors_length, CHUNK - run->errors_length);
  run->errors_length += max(length, 0);
  if (run->limits.all_is_output) run->printed += max(length, 0);
  return length;
}

/* A process outside the tree may have been handed a pipe, so neither of these waits. */
void read_last_output(struct run *run, int file) {
  fcntl(file, F_SETFL, O_NONBLOCK);
  while (run->printed <= run->limits.output && read_output(run, file) > 0) continue;
}

void read_last_errors(struct run *run, int pipe) {
  fcntl(pipe, F_SETFL, O_NONBLOCK);
  for (int i = 0; i < MAX_LAST_READS && read_errors(run, pipe) > 0; i++) continue;
}

static void sample_memory(struct run *run, struct processes processes) {
  long long sum_kb = 0;
  for (size_t i = 0; i < processes.count; i++) {
    struct process *process = &processes.all[i];
    if (!process->pages && process->threads > 1) process->pages = pages_by_thread(process->pid);
    long long kb = process->pages * (getpagesize() / 1024);
    run->peak_kb = max(run->peak_kb, kb);
    sum_kb += kb;
  }
  /* Shares take a walk through every page, so small helpers beside one large process are left out
     until they could pass the limit. */
  bool worth_it = sum_kb > run->peak_kb + run->peak_kb / 4 ||
                  (run->limits.memory_kb && sum_kb > run->limits.memory_kb);
  long long shared_kb = 0;
  for (size_t i = 0; worth_it && i < processes.count; i++) {
    shared_kb += proportional_kb(&processes.all[i]);
  }
  /* A child between vfork and exec shows its parent's memory again, so a sum must last. */
  run->peak_kb = max(run->peak_kb, min(shared_kb, run->last_shared_kb));
  run->last_shared_kb = shared_kb;
}

bool wrote_too_much(const struct run *run) {
  return run->sandboxed && run->limits.files &&
         used_bytes(run->scratch) - run->used_before > run->limits.files;
}

void check_disk(struct run *run) {
  run->disk_was_full |= run->limits.files && is_nearly_full(run->folder);
}

/* Measures the running processes, and stops the run at a limit. */
static void sample(struct run *run, struct processes processes, long long now) {
  const struct limits *limits = &run->limits;
  /* Counted here and not at the start, as most runs end before their first sample. */
  if (!run->was_sampled) run->oom_kills_before = count_oom_kills();
  run->was_sampled = true;
  long long ticks = 0, tasks = 0;
  for (size_t i = 0; i < processes.count; i++) {
    ticks += processes.all[i].ticks;
    tasks += max(processes.all[i].threads, 1);
  }
  if (limits->files && tasks > MAX_TASKS) {
    stop(run, PROCESSES);
    return;
  }
  run->sampled_cpu = run->reaped_cpu + ticks * (1000 * MILLISECOND / sysconf(_SC_CLK_TCK));
  add_to_tally(&run->tally, processes);
  sample_memory(run, processes);
  check_disk(run);
  if (limits->memory_kb && run->peak_kb > limits->memory_kb) stop(run, MEMORY);
  if (limits->cpu && max(run->sampled_cpu, run->tally.nanos) > limits->cpu) stop(run, CPU);
  if (wrote_too_much(run)) stop(run, FILES);
  long long elapsed = now - run->started - run->excused;
  if (elapsed > limits->wall) {
    run->asleep = any_thread(processes, is_runnable) ? 0 : run->asleep + 1;
    if (run->asleep >= ASLEEP_SAMPLES || elapsed > limits->longest) stop(run, WALL);
  } else {
    run->asleep = 0;
  }
}

/* Tells nightsolve how long the interactor was busy, which is not the submission's time. */
static void sample_interactor(struct run *run, struct processes processes, long long interval,
                              int *questions) {
  if (*questions >= 0 && closed_by_all(processes, *questions)) {
    close(*questions);
    *questions = -1;
  }
  if (is_busy(processes)) run->busy += interval;
  if (run->busy >= REPORT_MILLIS * MILLISECOND) {
    put_number(-run->busy);
    fflush(stdout);
    run->busy = 0;
  }
}

static void reap_ended(struct run *run) {
  struct signalfd_siginfo signal;
  if (read(run->child_signals, &signal, sizeof signal) < 0) quit("cannot wait for the program");
  for (int i = 0; i < MAX_TASKS && reap(run, WNOHANG) > 0; i++) {
    if (i == MAX_TASKS - 1) raise(SIGCHLD); /* More may wait, but the limits come first. */
  }
}

static void obey(struct run *run, long long request) {
  if (request == STOP) stop(run, STOPPED);
  if (request < 0) run->excused -= request;
}

void watch(struct run *run, int output, int error, int *questions) {
  struct pollfd waits[] = {
      {0, POLLIN, 0}, {run->child_signals, POLLIN, 0}, {output, POLLIN, 0}, {error, POLLIN, 0}};
  long long sampled = run->started, due = sampled + SAMPLE_MILLIS * MILLISECOND;
  bool resting = false;
  while (!run->ended) {
    bool tallying = run->sandboxed && !run->building && run->tally.count > FEW_PROCESSES;
    /* Waking a reader costs the writer CPU time, so small writes are left to gather. */
    waits[2].revents = waits[3].revents = 0;
    int timeout = resting || tallying ? 1 : max(due - nanos(CLOCK_MONOTONIC), 0) / MILLISECOND + 1;
    if (poll(waits, resting ? 2 : 4, timeout) < 0) continue;
    ssize_t most = 0;
    for (int i = 2; i < 4; i++) {
      if (!waits[i].revents) continue;
      ssize_t length = i == 2 ? read_output(run, output) : read_errors(run, error);
      if (length == 0) waits[i].fd = -1;
      most = max(most, length);
    }
    resting = most > 0 && most < SMALL_READ;
    if (waits[1].revents) reap_ended(run);
    if (waits[0].revents) obey(run, get_number());
    if (run->printed > run->limits.output) stop(run, OUTPUT);
    long long now = nanos(CLOCK_MONOTONIC);
    if (!run->ended && now >= due) {
      long long before = nanos(CLOCK_PROCESS_CPUTIME_ID);
      struct processes processes = list_processes(MAX_TASKS + 1);
      sample(run, processes, now);
      if (run->interactor) sample_interactor(run, processes, now - sampled, questions);
      /* Outside a sandbox there may be thousands of processes to look through. */
      long long cost = run->sandboxed ? 0 : nanos(CLOCK_PROCESS_CPUTIME_ID) - before;
      sampled = now;
      due = now + max(SAMPLE_MILLIS * MILLISECOND, 20 * cost);
    } else if (!run->ended && tallying) {
      add_to_tally(&run->tally, list_processes(MAX_TASKS + 1));
    }
  }
  run->finished = nanos(CLOCK_MONOTONIC);
}

long long cpu_time(const struct run *run) {
  long long cpu = max(run->reaped_cpu, run->tally.nanos);
  return run->ending == CPU ? max(cpu, run->sampled_cpu) : cpu;
}

void settle_ending(struct run *run, bool wrote_much) {
  const struct limits *limits = &run->limits;
  if (run->ending != EXITED && run->ending != SIGNALLED) return;
  if (limits->memory_kb && run->peak_kb > limits->memory_kb) {
    run->ending = MEMORY;
  } else if (limits->cpu && cpu_time(run) > limits->cpu) {
    run->ending = CPU;
  } else if (run->printed > limits->output) {
    run->ending = OUTPUT;
  } else if (wrote_much || (limits->files && run->ending == SIGNALLED && run->status == SIGXFSZ)) {
    run->ending = FILES;
  }
}
