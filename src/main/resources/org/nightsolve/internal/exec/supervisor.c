/* Runs programs for nightsolve, one at a time, and measures them.

   usage: supervisor SCRATCH [FOLDER]

   Requests come on standard input, and replies go to standard output. A program runs in FOLDER,
   or else in a new SCRATCH/work. After each run its processes are killed and SCRATCH is emptied.
   When standard input closes, as it does however nightsolve ends, the supervisor does the same
   and exits.

   In a sandbox it is process 1, which the program cannot signal. It is also not dumpable, so the
   program can neither trace it nor open its pipes through /proc. */

#define _GNU_SOURCE
#include <dirent.h>
#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/vfs.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "wire.h"

#include "files.h"
#include "partner.h"
#include "processes.h"
#include "syscalls.h"

#define MILLISECOND 1000000LL

/* In the order of Execution.Ending. */
enum ending { EXITED, SIGNALLED, CPU, WALL, MEMORY, OUTPUT, FILES, PROCESSES, STOPPED };

enum { RUN = 1, STOP = 2 };

enum {
  MAX_TASKS = 512,
  SAMPLE_MILLIS = 10,
  /* A patient wall limit ends a program once it is seen asleep this often in a row, */
  ASLEEP_SAMPLES = 20,
  /* or at this multiple of the limit. */
  PATIENCE = 10,
  SMALL_READ = 4096
};

/* Times are in nanoseconds. Zero means none, but for the wall time and the output. */
struct limits {
  long long cpu, wall, patient, memory_kb, stack_kb, output, files;
};

static struct run {
  struct limits limits;
  pid_t pid;
  bool ended;
  enum ending ending;
  int status, asleep;
  long long started, finished, reaped_cpu, sampled_cpu, peak_kb, last_shared_kb;
  long long printed, given, used_before;
  size_t errors_length;
} run;

static char errors[CHUNK];
static int scratch = -1, child_signals;
static bool sandboxed;

static long long nanos(clockid_t clock) {
  struct timespec time;
  clock_gettime(clock, &time);
  return time.tv_sec * 1000 * MILLISECOND + time.tv_nsec;
}

static long long max(long long a, long long b) { return a > b ? a : b; }

static long long min(long long a, long long b) { return a < b ? a : b; }

/* Collects a child that has ended, and returns as wait4 does. */
static pid_t reap(int options) {
  int status;
  struct rusage usage;
  pid_t pid = wait4(-1, &status, options | __WALL, &usage);
  if (pid <= 0) return pid;
  run.reaped_cpu += (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 * MILLISECOND +
                    (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1000LL;
  run.peak_kb = max(run.peak_kb, usage.ru_maxrss);
  if (pid == run.pid && !run.ended) {
    run.ended = true;
    run.ending = WIFEXITED(status) ? EXITED : SIGNALLED;
    run.status = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
  }
  return pid;
}

static void end_processes(void) {
  for (pid_t pid; (pid = reap(WNOHANG)) >= 0;) {
    if (pid == 0) {
      kill_descendants();
      reap(0);
    }
  }
}

/* Exits, saying what failed; or in silence, as nightsolve has gone. */
static void quit(const char *failed) {
  if (failed) fprintf(stderr, "%s: %s\n", failed, strerror(errno));
  end_processes();
  long long size = 0;
  if (!sandboxed) clear(scratch, ".", 0, &size);
  _exit(failed != NULL);
}

static void stop(enum ending ending) {
  if (!run.ended) run.ending = ending;
  run.ended = true;
}

static void set_limit(int resource, rlim_t value) {
  struct rlimit limit;
  getrlimit(resource, &limit);
  if (value < limit.rlim_max) limit.rlim_max = value;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(resource, &limit);
}

static void start(char **command, int folder, int input, int output, int error) {
  static volatile int failure; /* The child of vfork shares it. */
  failure = 0;
  run.started = nanos(CLOCK_MONOTONIC);
  pid_t pid = vfork();
  if (pid == 0) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (run.limits.stack_kb) set_limit(RLIMIT_STACK, run.limits.stack_kb * 1024);
    if (run.limits.files) set_limit(RLIMIT_FSIZE, run.limits.files + 1);
    if (dup2(input, 0) >= 0 && dup2(output, 1) >= 0 && dup2(error, 2) >= 0 &&
        (folder == AT_FDCWD || !fchdir(folder))) {
      execvp(command[0], command);
    }
    failure = errno;
    _exit(127);
  }
  if (failure) errno = failure;
  if (pid < 0 || failure) quit(command[0]);
  run.pid = pid;
}

/* Passes on a chunk of standard output, and returns as read does. */
static ssize_t read_output(int pipe) {
  ssize_t length = read(pipe, chunk, CHUNK);
  if (length > 0 && run.printed <= run.limits.output) {
    put_bytes(chunk, length);
    run.printed += length;
  }
  return length;
}

/* Keeps the start and the end of standard error, and returns as read does. */
static ssize_t read_errors(int pipe) {
  if (run.errors_length == CHUNK) {
    memmove(errors + CHUNK / 2, errors + CHUNK / 4 * 3, CHUNK / 4);
    run.errors_length = CHUNK / 4 * 3;
  }
  ssize_t length = read(pipe, errors + run.errors_length, CHUNK - run.errors_length);
  run.errors_length += max(length, 0);
  return length;
}

static void sample_memory(void) {
  long long sum_kb = 0;
  for (size_t i = 0; i < process_count; i++) {
    struct process *process = &processes[i];
    if (!process->pages && process->threads > 1) process->pages = pages_by_thread(process->pid);
    long long kb = process->pages * (getpagesize() / 1024);
    run.peak_kb = max(run.peak_kb, kb);
    sum_kb += kb;
  }
  /* Shares take a walk through every page, so small helpers beside one large process are left out
     until they could pass the limit. */
  bool worth_it = sum_kb > run.peak_kb + run.peak_kb / 4 ||
                  (run.limits.memory_kb && sum_kb > run.limits.memory_kb);
  long long shared_kb = 0;
  for (size_t i = 0; worth_it && i < process_count; i++) {
    shared_kb += proportional_kb(&processes[i]);
  }
  /* A child between vfork and exec shows its parent's memory again, so a sum must last. */
  run.peak_kb = max(run.peak_kb, min(shared_kb, run.last_shared_kb));
  run.last_shared_kb = shared_kb;
}

static bool wrote_too_much(void) {
  return sandboxed && run.limits.files && used_bytes(scratch) - run.used_before > run.limits.files;
}

/* Measures the running processes, and stops the run at a limit. */
static void sample(long long elapsed) {
  const struct limits *limits = &run.limits;
  long long ticks = 0, tasks = 0;
  list_processes(MAX_TASKS + 1);
  for (size_t i = 0; i < process_count; i++) {
    ticks += processes[i].ticks;
    tasks += max(processes[i].threads, 1);
  }
  if (limits->files && tasks > MAX_TASKS) {
    stop(PROCESSES);
    return;
  }
  run.sampled_cpu = run.reaped_cpu + ticks * (1000 * MILLISECOND / sysconf(_SC_CLK_TCK));
  sample_memory();
  if (limits->memory_kb && run.peak_kb > limits->memory_kb) stop(MEMORY);
  if (limits->cpu && run.sampled_cpu > limits->cpu) stop(CPU);
  if (wrote_too_much()) stop(FILES);
  if (elapsed > limits->wall) {
    run.asleep = any_runnable() ? 0 : run.asleep + 1;
    if (!limits->patient || run.asleep >= ASLEEP_SAMPLES || elapsed / PATIENCE > limits->wall) {
      stop(WALL);
    }
  }
}

/* Waits until the program ends or must be stopped. */
static void watch(int output, int error) {
  struct pollfd waits[] = {
      {0, POLLIN, 0}, {child_signals, POLLIN, 0}, {output, POLLIN, 0}, {error, POLLIN, 0}};
  long long due = run.started + SAMPLE_MILLIS * MILLISECOND;
  bool resting = false;
  while (!run.ended) {
    /* Waking a reader costs the writer CPU time, so small writes are left to gather. */
    waits[2].revents = waits[3].revents = 0;
    int timeout = resting ? 1 : max(due - nanos(CLOCK_MONOTONIC), 0) / MILLISECOND + 1;
    if (poll(waits, resting ? 2 : 4, timeout) < 0) continue;
    ssize_t most = 0;
    for (int i = 2; i < 4; i++) {
      if (!waits[i].revents) continue;
      ssize_t length = i == 2 ? read_output(output) : read_errors(error);
      if (length == 0) waits[i].fd = -1;
      most = max(most, length);
    }
    resting = most > 0 && most < SMALL_READ;
    if (waits[1].revents) {
      struct signalfd_siginfo signal;
      if (read(child_signals, &signal, sizeof signal) < 0) quit("cannot wait for the program");
      for (int i = 0; i < MAX_TASKS && reap(WNOHANG) > 0; i++) {
        if (i == MAX_TASKS - 1) raise(SIGCHLD); /* More may wait, but the limits come first. */
      }
    }
    if (waits[0].revents && get_number() == STOP) stop(STOPPED);
    if (run.printed > run.limits.output) stop(OUTPUT);
    long long now = nanos(CLOCK_MONOTONIC);
    if (!run.ended && now >= due) {
      long long before = nanos(CLOCK_PROCESS_CPUTIME_ID);
      sample(now - run.started);
      /* Outside a sandbox there may be thousands of processes to look through. */
      long long cost = sandboxed ? 0 : nanos(CLOCK_PROCESS_CPUTIME_ID) - before;
      due = now + max(SAMPLE_MILLIS * MILLISECOND, 20 * cost);
    }
  }
  run.finished = nanos(CLOCK_MONOTONIC);
}

/* Receives the input into a file of its own, which also gets the names that are asked for. */
static int get_input(int folder) {
  char name[] = "input";
  int file = create(scratch, name);
  long long size = get_content(file);
  close(file);
  char **names = get_list();
  for (char **other = names; *other; other++, run.given += size) {
    if (linkat(scratch, name, folder, *other, 0)) quit("cannot name the input");
  }
  free_list(names);
  file = openat(scratch, name, O_RDONLY | O_CLOEXEC);
  if (file < 0 || unlinkat(scratch, name, 0)) quit("cannot open the input");
  return file;
}

/* A limit that was passed between two samples counts as well. */
static void settle_ending(bool wrote_much) {
  const struct limits *limits = &run.limits;
  if (run.ending != EXITED && run.ending != SIGNALLED) return;
  if (limits->memory_kb && run.peak_kb > limits->memory_kb) {
    run.ending = MEMORY;
  } else if (limits->cpu && run.reaped_cpu > limits->cpu) {
    run.ending = CPU;
  } else if (run.printed > limits->output) {
    run.ending = OUTPUT;
  } else if (wrote_much || (limits->files && run.ending == SIGNALLED && run.status == SIGXFSZ)) {
    run.ending = FILES;
  }
}

/* Sends the files that are wanted, clears up, and sends the measurements. */
static void finish(int folder, char **wanted) {
  put_number(0);
  put_bytes(errors, run.errors_length);
  for (char **name = wanted; *name; name++) put_file(folder, *name);
  bool wrote_much = wrote_too_much();
  long long size = 0;
  bool cleared = clear(scratch, ".", 0, &size);
  settle_ending(wrote_much || (run.limits.files && size - run.given > run.limits.files));
  put_number(run.ending);
  put_number(run.status);
  put_number(run.ending == CPU ? max(run.reaped_cpu, run.sampled_cpu) : run.reaped_cpu);
  put_number(run.started);
  put_number(run.finished);
  put_number(run.peak_kb);
  put_number(cleared);
}

static void serve(bool own_folder) {
  run = (struct run){0};
  struct limits *limits = &run.limits;
  long long *fields[] = {&limits->cpu,      &limits->wall,   &limits->patient, &limits->memory_kb,
                         &limits->stack_kb, &limits->output, &limits->files};
  for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) *fields[i] = get_number();
  char **command = get_list(), **wanted = get_list(), **pipes = get_list();
  int folder = AT_FDCWD;
  if (own_folder && (mkdirat(scratch, "work", 0700) ||
                     (folder = openat(scratch, "work", O_DIRECTORY | O_CLOEXEC)) < 0)) {
    quit("cannot make the working folder");
  }
  run.given = get_files(folder);
  int input = get_input(folder), output[2] = {-1, -1}, error[2];
  if (*pipes) {
    close(input);
    open_pipes(pipes, &input, &output[1]);
  }
  if ((!*pipes && pipe2(output, O_CLOEXEC)) || pipe2(error, O_CLOEXEC)) quit("cannot make a pipe");
  if (sandboxed) run.used_before = used_bytes(scratch);
  start(command, folder, input, output[1], error[1]);
  /* The supervisor holds the writing ends until it has noted the time of the program's end. So a
     partner that ends because this program did always has the later time. */
  watch(output[0], error[0]);
  end_processes();
  close(output[1]);
  close(error[1]);
  /* A process outside the tree may have been handed a pipe, and is not waited for. */
  fcntl(error[0], F_SETFL, O_NONBLOCK);
  for (int i = 0; i < MAX_TASKS && read_errors(error[0]) > 0;) i++;
  close(error[0]);
  if (!*pipes) {
    fcntl(output[0], F_SETFL, O_NONBLOCK);
    while (run.printed <= limits->output && read_output(output[0]) > 0) continue;
    close(output[0]);
    close(input);
  }
  finish(folder, wanted);
  if (*pipes) {
    fflush(stdout);
    drain(input);
    close(input);
    put_number(0); /* The pipes are free for the next pair. */
  }
  if (own_folder) close(folder);
  free_list(command);
  free_list(wanted);
  free_list(pipes);
  if (fflush(stdout)) quit(NULL);
}

int main(int count, char **arguments) {
  if (count < 2) return 2;
  sandboxed = getpid() == 1;
  setsid(); /* What kills nightsolve's process group must leave the supervisor to clear up. */
  prctl(PR_SET_DUMPABLE, 0);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  set_limit(RLIMIT_CORE, 0);
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  signal(SIGCHLD, SIG_DFL);
  child_signals = signalfd(-1, &signals, SFD_CLOEXEC);
  sigaddset(&signals, SIGPIPE);
  sigaddset(&signals, SIGTERM);
  sigprocmask(SIG_BLOCK, &signals, NULL);
  scratch = open(arguments[1], O_DIRECTORY | O_CLOEXEC);
  if (child_signals < 0 || scratch < 0) quit(arguments[1]);
  if (count > 2 && chdir(arguments[2])) quit(arguments[2]);
  if (sandboxed) {
    set_limit(RLIMIT_NPROC, 8 * MAX_TASKS);
    restrict_syscalls(count > 2);
  }
  for (;;) {
    if (get_number() == RUN) serve(count == 2);
  }
}
