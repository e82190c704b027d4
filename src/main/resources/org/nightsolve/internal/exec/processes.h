/* Finds and measures the supervisor's descendants. As it adopts orphans, none gets away. */

struct process {
  pid_t pid, parent;
  long long ticks, pages, threads;
  bool ours;
};

static struct process *processes;
static size_t process_count;

/* The start of a small file as text; empty if its process is gone. */
static const char *read_small(const char *path) {
  static char text[1024];
  int file = open(path, O_RDONLY | O_CLOEXEC);
  ssize_t length = file < 0 ? 0 : read(file, text, sizeof text - 1);
  if (file >= 0) close(file);
  text[length < 0 ? 0 : length] = 0;
  return text;
}

/* What follows the name in a stat file. A name may hold anything, brackets too. */
static const char *stat_fields(const char *path) {
  const char *bracket = strrchr(read_small(path), ')');
  return bracket ? bracket + 1 : "";
}

static bool read_process(pid_t pid, struct process *process) {
  char path[64];
  long long user, system, children_user, children_system;
  snprintf(path, sizeof path, "/proc/%d/stat", pid);
  if (sscanf(stat_fields(path),
             "%*s %d %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld %lld %lld %*s %*s %lld"
             " %*s %*s %*s %lld",
             &process->parent, &user, &system, &children_user, &children_system,
             &process->threads, &process->pages) != 7) {
    return false;
  }
  process->pid = pid;
  process->ticks = user + system + children_user + children_system;
  process->ours = getpid() == 1 || process->parent == getpid();
  return true;
}

/* Leaves in the table only the descendants. */
static void keep_descendants(void) {
  size_t kept = 0;
  for (bool grew = true; grew;) {
    grew = false;
    for (size_t i = kept; i < process_count; i++) {
      struct process process = processes[i];
      for (size_t j = 0; j < kept && !process.ours; j++) {
        process.ours = processes[j].pid == process.parent;
      }
      if (process.ours) {
        processes[i] = processes[kept];
        processes[kept++] = process;
        grew = true;
      }
    }
  }
  process_count = kept;
}

/* Lists the descendants. In a sandbox it stops at `enough`, so as to outrun a fork bomb. */
static void list_processes(size_t enough) {
  static size_t capacity;
  process_count = 0;
  DIR *proc = opendir("/proc");
  if (!proc) return;
  for (struct dirent *entry; (entry = readdir(proc));) {
    pid_t pid = atoi(entry->d_name);
    if (pid <= 0 || pid == getpid()) continue;
    if (process_count == capacity) {
      struct process *larger = realloc(processes, (capacity + 256) * sizeof *processes);
      if (!larger) break;
      processes = larger;
      capacity += 256;
    }
    process_count += read_process(pid, &processes[process_count]);
    if (getpid() == 1 && process_count == enough) break;
  }
  closedir(proc);
  keep_descendants();
}

/* A process's memory, with the pages that it shares divided among their users. */
static long long proportional_kb(const struct process *process) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/smaps_rollup", process->pid);
  const char *line = strstr(read_small(path), "\nPss:");
  return line ? atoll(line + strlen("\nPss:")) : process->pages * (getpagesize() / 1024);
}

/* The resident memory of a process whose first thread has ended, and so shows none. */
static long long pages_by_thread(pid_t pid) {
  char path[64];
  long long pages = 0;
  snprintf(path, sizeof path, "/proc/%d/task", pid);
  DIR *threads = opendir(path);
  if (!threads) return 0;
  for (struct dirent *entry; !pages && (entry = readdir(threads));) {
    snprintf(path, sizeof path, "/proc/%d/task/%d/statm", pid, atoi(entry->d_name));
    sscanf(read_small(path), "%*s %lld", &pages);
  }
  closedir(threads);
  return pages;
}

/* Whether a listed process has a thread that waits only for a core or for the disk. */
static bool any_runnable(void) {
  bool runnable = false;
  for (size_t i = 0; i < process_count && !runnable; i++) {
    char path[64], state;
    snprintf(path, sizeof path, "/proc/%d/task", processes[i].pid);
    DIR *threads = opendir(path);
    if (!threads) continue;
    for (struct dirent *entry; !runnable && (entry = readdir(threads));) {
      snprintf(path, sizeof path, "/proc/%d/task/%d/stat", processes[i].pid, atoi(entry->d_name));
      runnable = sscanf(stat_fields(path), " %c", &state) == 1 && (state == 'R' || state == 'D');
    }
    closedir(threads);
  }
  return runnable;
}

static void kill_descendants(void) {
  if (getpid() == 1) {
    kill(-1, SIGKILL); /* As process 1 of the sandbox, it sees no others. */
    return;
  }
  list_processes(0);
  for (size_t i = 0; i < process_count; i++) kill(processes[i].pid, SIGKILL);
}
