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
#include "processes.h"
#include "syscalls.h"

#include "partner.h"
#include "run.h"

/* A command in the caller's folder needs no name for its input, and so nothing on a disk. */
static int get_input_in_memory(void) {
  int file = syscall(SYS_memfd_create, "input", 1 /* MFD_CLOEXEC */);
  if (file < 0) quit("cannot hold the input");
  get_content(file);
  free_list(get_list());
  lseek(file, 0, SEEK_SET);
  return file;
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
  long long *fields[] = {&limits->cpu,      &limits->wall,   &limits->longest, &limits->memory_kb,
                         &limits->stack_kb, &limits->output, &limits->files};
  for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) *fields[i] = get_number();
  char **command = get_list(), **wanted = get_list(), **pipes = get_list();
  int folder = AT_FDCWD;
  if (own_folder && (mkdirat(scratch, "work", 0700) ||
                     (folder = openat(scratch, "work", O_DIRECTORY | O_CLOEXEC)) < 0)) {
    quit("cannot make the working folder");
  }
  run.given = get_files(folder);
  int input = own_folder || sandboxed ? get_input(folder) : get_input_in_memory();
  int output[2] = {-1, -1}, error[2];
  if (*pipes) {
    close(input);
    open_pipes(pipes, &input, &output[1]);
  }
  if ((!*pipes && pipe2(output, O_CLOEXEC)) || pipe2(error, O_CLOEXEC)) quit("cannot make a pipe");
  if (sandboxed) run.used_before = used_bytes(scratch);
  start(command, folder, input, output[1], error[1]);
  /* The supervisor holds the writing ends until it has noted the time of the program's end. So a
     partner that ends because this program did always has the later time. */
  watch(output[0], error[0], is_validator(pipes) ? &output[1] : NULL);
  end_processes();
  if (output[1] >= 0) close(output[1]);
  close(error[1]);
  /* A process outside the tree may have been handed a pipe, and is not waited for. */
  fcntl(error[0], F_SETFL, O_NONBLOCK);
  for (int i = 0; i < MAX_LAST_READS && read_errors(error[0]) > 0; i++) continue;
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
