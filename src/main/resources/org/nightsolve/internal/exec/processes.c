#include "processes.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct process *table;
static size_t count;

const char *read_text(const char *path) {
  static char text[16384];
  int file = open(path, O_RDONLY | O_CLOEXEC);
  ssize_t length = file < 0 ? 0 : read(file, text, sizeof text - 1);
  if (file >= 0) close(file);
  text[length < 0 ? 0 : length] = 0;
  return text;
}

/* What follows the name in a stat file. A name may hold anything, brackets too. */
static const char *stat_fields(const char *path) {
  const char *bracket = strrchr(read_text(path), ')');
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
    for (size_t i = kept; i < count; i++) {
      struct process process = table[i];
      for (size_t j = 0; j < kept && !process.ours; j++) {
        process.ours = table[j].pid == process.parent;
      }
      if (process.ours) {
        table[i] = table[kept];
        table[kept++] = process;
        grew = true;
      }
    }
  }
  count = kept;
}

struct processes list_processes(size_t enough) {
  static size_t capacity;
  count = 0;
  DIR *proc = opendir("/proc");
  if (!proc) return (struct processes){table, 0};
  for (struct dirent *entry; (entry = readdir(proc));) {
    pid_t pid = atoi(entry->d_name);
    if (pid <= 0 || pid == getpid()) continue;
    if (count == capacity) {
      struct process *larger = realloc(table, (capacity + 256) * sizeof *table);
      if (!larger) break;
      table = larger;
      capacity += 256;
    }
    count += read_process(pid, &table[count]);
    if (getpid() == 1 && count == enough) break;
  }
  closedir(proc);
  keep_descendants();
  return (struct processes){table, count};
}

long long proportional_kb(const struct process *process) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/smaps_rollup", process->pid);
  const char *line = strstr(read_text(path), "\nPss:");
  return line ? atoll(line + strlen("\nPss:")) : process->pages * (getpagesize() / 1024);
}

long long pages_by_thread(pid_t pid) {
  char path[64];
  long long pages = 0;
  snprintf(path, sizeof path, "/proc/%d/task", pid);
  DIR *threads = opendir(path);
  if (!threads) return 0;
  for (struct dirent *entry; !pages && (entry = readdir(threads));) {
    snprintf(path, sizeof path, "/proc/%d/task/%d/statm", pid, atoi(entry->d_name));
    sscanf(read_text(path), "%*s %lld", &pages);
  }
  closedir(threads);
  return pages;
}

bool any_thread(struct processes processes, bool (*test)(const char *thread)) {
  bool found = false;
  for (size_t i = 0; i < processes.count && !found; i++) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/task", processes.all[i].pid);
    DIR *threads = opendir(path);
    if (!threads) continue;
    for (struct dirent *entry; !found && (entry = readdir(threads));) {
      pid_t thread = atoi(entry->d_name);
      snprintf(path, sizeof path, "/proc/%d/task/%d", processes.all[i].pid, thread);
      found = thread > 0 && test(path);
    }
    closedir(threads);
  }
  return found;
}

bool is_runnable(const char *thread) {
  char path[80], state;
  snprintf(path, sizeof path, "%s/stat", thread);
  return sscanf(stat_fields(path), " %c", &state) == 1 && (state == 'R' || state == 'D');
}

long long count_oom_kills(void) {
  const char *line = strstr(read_text("/proc/vmstat"), "\noom_kill ");
  return line ? atoll(line + strlen("\noom_kill ")) : 0;
}

void kill_descendants(void) {
  if (getpid() == 1) {
    kill(-1, SIGKILL); /* As process 1 of the sandbox, it sees no others. */
    return;
  }
  list_processes(0);
  for (size_t i = 0; i < count; i++) kill(table[i].pid, SIGKILL);
}
