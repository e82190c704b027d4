#include "partner.h"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "wire.h"

enum { PARTNER_SECONDS = 60 };

/* The pipes that were opened last. */
static struct stat pipes[2];

static void on_alarm(int signal) { (void)signal; }

static bool is_same(const struct stat *a, const struct stat *b) {
  return a->st_ino == b->st_ino && a->st_dev == b->st_dev;
}

bool is_interactor(char **names) { return *names && strcmp(names[0], names[1]) < 0; }

void open_pipes(char **names, int *input, int *output) {
  sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_alarm}, NULL);
  alarm(PARTNER_SECONDS);
  /* Opening waits for the other end, so both sides must open the same pipe first. */
  bool input_first = is_interactor(names);
  if (input_first) *input = open(names[0], O_RDONLY | O_CLOEXEC);
  *output = open(names[1], O_WRONLY | O_CLOEXEC);
  if (!input_first) *input = open(names[0], O_RDONLY | O_CLOEXEC);
  if (*input < 0 || *output < 0 || fstat(*input, &pipes[0]) || fstat(*output, &pipes[1])) {
    quit("cannot reach the other program");
  }
  alarm(0);
  signal(SIGALRM, SIG_DFL);
}

bool closed_by_all(struct processes processes, int pipe) {
  struct stat wanted, found;
  bool closed = processes.count > 0 && !fstat(pipe, &wanted);
  for (size_t i = 0; closed && i < processes.count; i++) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd", processes.all[i].pid);
    DIR *files = opendir(path);
    if (!files) return false;
    for (struct dirent *entry; closed && (entry = readdir(files));) {
      closed = fstatat(dirfd(files), entry->d_name, &found, 0) || !is_same(&found, &wanted);
    }
    /* A process that is ending loses its exe before its files. */
    closed = closed && !fstatat(dirfd(files), "../exe", &found, 0);
    closedir(files);
  }
  return closed;
}

/* In doubt it does, so that two programs that wait for each other are stopped. */
static bool may_wait_for_partner(const char *thread) {
  char path[96];
  long call;
  unsigned long first, second;
  struct stat file;
  snprintf(path, sizeof path, "%s/syscall", thread);
  if (sscanf(read_text(path), "%ld %lx %lx", &call, &first, &second) != 3) return true;
  switch (call) {
    case SYS_read: case SYS_readv: case SYS_write: case SYS_writev:
      snprintf(path, sizeof path, "%s/fd/%d", thread, (int)first);
      return stat(path, &file) || is_same(&file, &pipes[0]) || is_same(&file, &pipes[1]);
#ifdef SYS_poll
    case SYS_poll:
#endif
    case SYS_ppoll:
      return second > 0;
#ifdef SYS_select
    case SYS_select:
#endif
    case SYS_pselect6:
      return first > 0;
#ifdef SYS_epoll_wait
    case SYS_epoll_wait:
#endif
    case SYS_epoll_pwait: case SYS_splice: case SYS_sendfile:
      return true;
    default:
      return false;
  }
}

bool is_busy(struct processes processes) {
  return any_thread(processes, is_runnable) || !any_thread(processes, may_wait_for_partner);
}

void drain(int input) {
  static char chunk[CHUNK];
  struct pollfd waits[] = {{0, POLLIN, 0}, {input, POLLIN, 0}};
  while (poll(waits, 2, -1) > 0) {
    if (waits[0].revents) get_number(); /* It concerns the run, which has ended. */
    if (waits[1].revents && read(input, chunk, CHUNK) == 0) return;
  }
}
