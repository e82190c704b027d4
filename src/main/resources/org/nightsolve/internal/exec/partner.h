/* The named pipes between a submission and an interactive validator. */

enum { PARTNER_SECONDS = 60 };

static void on_alarm(int signal) { (void)signal; }

/* It reads "answers", and writes "questions". */
static bool is_validator(char **names) { return *names && strcmp(names[0], names[1]) < 0; }

/* Opens the named pipes to and from a partner. Both sides open the same one first. */
static void open_pipes(char **names, int *input, int *output) {
  sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_alarm}, NULL);
  alarm(PARTNER_SECONDS);
  bool input_first = is_validator(names);
  if (input_first) *input = open(names[0], O_RDONLY | O_CLOEXEC);
  *output = open(names[1], O_WRONLY | O_CLOEXEC);
  if (!input_first) *input = open(names[0], O_RDONLY | O_CLOEXEC);
  if (*input < 0 || *output < 0) quit("cannot reach the other program");
  alarm(0);
  signal(SIGALRM, SIG_DFL);
}

/* Whether every listed process has closed a pipe and lives on. An ending one loses its exe first. */
static bool closed_by_all(int pipe) {
  struct stat wanted, found;
  bool closed = process_count > 0 && !fstat(pipe, &wanted);
  for (size_t i = 0; closed && i < process_count; i++) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd", processes[i].pid);
    DIR *files = opendir(path);
    if (!files) return false;
    for (struct dirent *entry; closed && (entry = readdir(files));) {
      closed = fstatat(dirfd(files), entry->d_name, &found, 0) || found.st_ino != wanted.st_ino ||
               found.st_dev != wanted.st_dev;
    }
    closed = closed && !fstatat(dirfd(files), "../exe", &found, 0);
    closedir(files);
  }
  return closed;
}

/* Reads on until the partner has ended too, so that it never meets a broken pipe. */
static void drain(int input) {
  struct pollfd waits[] = {{0, 0, 0}, {input, POLLIN, 0}};
  while (poll(waits, 2, -1) > 0) {
    if (waits[0].revents) quit(NULL);
    if (read(input, chunk, CHUNK) == 0) return;
  }
}
