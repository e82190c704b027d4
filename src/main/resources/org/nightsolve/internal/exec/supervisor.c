/* Runs programs for nightsolve, one at a time, and measures them.

   usage: supervisor SCRATCH [FOLDER]

   Requests come on standard input, and replies go to standard output. A program runs in FOLDER,
   or else in a new SCRATCH/work. After each run its processes are killed and SCRATCH is emptied.
   When standard input closes, as it does however nightsolve ends, the supervisor does the same
   and exits.

   In a sandbox it is process 1, which the program cannot signal. It is also not dumpable, so the
   program can neither trace it nor open its pipes through /proc. */

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <unistd.h>

#include "faults.h"
#include "files.h"
#include "partner.h"
#include "run.h"
#include "syscalls.h"
#include "wire.h"

static struct run run;
static int scratch = -1, child_signals;
static bool sandboxed;

static void clear_up(void) {
  long long size = 0;
  end_processes(&run);
  if (!sandboxed) clear(scratch, &size);
}

static int open_folder(bool own) {
  if (own && mkdirat(scratch, "work", 0700)) quit("cannot make the working folder");
  int folder = own ? openat(scratch, "work", O_PATH | O_CLOEXEC) : open(".", O_PATH | O_CLOEXEC);
  if (folder < 0) quit("cannot open the working folder");
  return folder;
}

/* Runs the program to its end, and sends its output: to the partner, if `output` is its pipe. */
static void execute(char **command, int input, int output, const char *output_file) {
  int printed = -1, ends[2], error[2];
  if (output < 0 && *output_file) {
    output = open("/dev/null", O_WRONLY | O_CLOEXEC);
  } else if (output < 0 && !pipe2(ends, O_CLOEXEC)) {
    printed = ends[0];
    output = ends[1];
  }
  if (output < 0 || pipe2(error, O_CLOEXEC)) quit("cannot make a pipe");
  start(&run, command, input, output, error[1]);
  /* The supervisor holds the writing ends until it has noted the time of the program's end. So a
     partner that ends because this program did always has the later time. */
  watch(&run, printed, error[0], &output);
  end_processes(&run);
  if (output >= 0) close(output);
  close(error[1]);
  read_last_errors(&run, error[0]);
  close(error[0]);
  if (*output_file) printed = open_written(run.folder, output_file);
  if (printed >= 0) {
    read_last_output(&run, printed);
    close(printed);
  }
}

/* Sends the files that are wanted, clears up, and sends the measurements. */
static void finish(char **wanted, long long given) {
  put_number(0); /* The output ends. */
  put_bytes(run.errors, run.errors_length);
  for (char **name = wanted; *name; name++) put_file(run.folder, *name);
  long long size = 0;
  bool cleared = clear(scratch, &size);
  if (run.limits.all_is_output && size > given) run.printed += size - given;
  settle_ending(&run, run.limits.files && size - given > run.limits.files);
  put_number(run.ending);
  put_number(run.status);
  put_number(cpu_time(&run));
  long long wall = run.finished - run.started - run.excused;
  put_number(wall < 0 ? 0 : wall);
  put_number(run.finished);
  put_number(run.peak_kb);
  put_number(cleared);
  if (fflush(stdout)) quit(NULL);
}

static void serve(bool own_folder) {
  run = (struct run){.sandboxed = sandboxed, .scratch = scratch, .child_signals = child_signals};
  struct limits *limits = &run.limits;
  long long *fields[] = {&limits->cpu,      &limits->wall,   &limits->longest, &limits->memory_kb,
                         &limits->stack_kb, &limits->output, &limits->files,
                         &limits->all_is_output};
  for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) *fields[i] = get_number();
  char **command = get_list(), **wanted = get_list(), **pipes = get_list();
  char *output_file = get_text();
  run.building = !own_folder && limits->files;
  run.interactor = is_interactor(pipes);
  run.folder = open_folder(own_folder);
  long long given = get_files(run.folder);
  int output = -1;
  int input =
      own_folder || sandboxed ? get_input(scratch, run.folder, &given) : get_input_in_memory();
  if (*pipes) {
    close(input);
    open_pipes(pipes, &input, &output);
  }
  execute(command, input, output, output_file);
  settle_ending(&run, wrote_too_much(&run));
  quit_on_fault(&run);
  finish(wanted, given);
  if (*pipes) drain(input);
  close(input);
  if (*pipes) put_number(0); /* The pipes are free for the next pair. */
  if (fflush(stdout)) quit(NULL);
  close(run.folder);
  free_tally(&run.tally);
  free(output_file);
  free_list(command);
  free_list(wanted);
  free_list(pipes);
}

int main(int count, char **arguments) {
  if (count < 2) return 2;
  sandboxed = getpid() == 1;
  setsid(); /* What kills nightsolve's process group must leave the supervisor to clear up. */
  prctl(PR_SET_DUMPABLE, 0);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  setvbuf(stdin, NULL, _IONBF, 0); /* poll would not see a request that lay in a buffer. */
  set_own_limits(sandboxed);
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  signal(SIGCHLD, SIG_DFL);
  child_signals = signalfd(-1, &signals, SFD_CLOEXEC);
  sigaddset(&signals, SIGPIPE);
  sigaddset(&signals, SIGTERM);
  sigaddset(&signals, SIGXFSZ);
  sigprocmask(SIG_BLOCK, &signals, NULL);
  scratch = open(arguments[1], O_DIRECTORY | O_CLOEXEC);
  if (child_signals < 0 || scratch < 0) quit(arguments[1]);
  atexit(clear_up);
  if (count > 2 && chdir(arguments[2])) quit(arguments[2]);
  if (sandboxed) restrict_syscalls(count > 2);
  for (;;) {
    if (get_number() == RUN) serve(count == 2);
  }
}
