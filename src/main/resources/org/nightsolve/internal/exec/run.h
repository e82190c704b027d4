/* Starts one program, and watches it until it ends or passes a limit. */

#define MILLISECOND 1000000LL

/* In the order of Execution.Ending. */
enum ending { EXITED, SIGNALLED, CPU, WALL, MEMORY, OUTPUT, FILES, PROCESSES, STOPPED };

enum { RUN = 1, STOP = 2 };

enum {
  MAX_TASKS = 512,
  SAMPLE_MILLIS = 10,
  /* A patient wall limit ends a program once it is seen asleep this often in a row. */
  ASLEEP_SAMPLES = 20,
  SMALL_READ = 4096,
  MAX_LAST_READS = 64
};

/* Times are in nanoseconds. Zero means none, but for the wall time and the output. */
struct limits {
  long long cpu, wall, longest, memory_kb, stack_kb, output, files;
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
    if (run.asleep >= ASLEEP_SAMPLES || elapsed > limits->longest) {
      stop(WALL);
    }
  }
}

/* Waits until the program ends or must be stopped. If it is a validator and closes its questions,
   they are closed here too, so that the submission sees their end. */
static void watch(int output, int error, int *questions) {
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
      if (questions && *questions >= 0 && closed_by_all(*questions)) {
        close(*questions);
        *questions = -1;
      }
      /* Outside a sandbox there may be thousands of processes to look through. */
      long long cost = sandboxed ? 0 : nanos(CLOCK_PROCESS_CPUTIME_ID) - before;
      due = now + max(SAMPLE_MILLIS * MILLISECOND, 20 * cost);
    }
  }
  run.finished = nanos(CLOCK_MONOTONIC);
}

/* Memory, CPU time, output or files may have passed their limit since the last sample. */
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
