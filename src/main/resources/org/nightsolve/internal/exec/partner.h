/* The named pipes between a submission and an interactive validator. */

enum { PARTNER_SECONDS = 60 };

static void on_alarm(int signal) { (void)signal; }

/* Opens the named pipes to and from a partner. Both sides open them in the order of their names. */
static void open_pipes(char **names, int *input, int *output) {
  sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_alarm}, NULL);
  alarm(PARTNER_SECONDS);
  bool input_first = strcmp(names[0], names[1]) < 0;
  if (input_first) *input = open(names[0], O_RDONLY | O_CLOEXEC);
  *output = open(names[1], O_WRONLY | O_CLOEXEC);
  if (!input_first) *input = open(names[0], O_RDONLY | O_CLOEXEC);
  if (*input < 0 || *output < 0) quit("cannot reach the other program");
  alarm(0);
  signal(SIGALRM, SIG_DFL);
}

/* Reads on until the partner has ended too, so that it never meets a broken pipe. */
static void drain(int input) {
  struct pollfd waits[] = {{0, 0, 0}, {input, POLLIN, 0}};
  while (poll(waits, 2, -1) > 0) {
    if (waits[0].revents) quit(NULL);
    if (read(input, chunk, CHUNK) == 0) return;
  }
}
