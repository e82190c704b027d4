/* The pipes to nightsolve. A number is eight bytes, high first; bytes follow their length.
   Supervisor.java is the other end. */

enum { CHUNK = 65536 };

static char chunk[CHUNK];

static void quit(const char *failed);

static long long get_number(void) {
  uint64_t number;
  if (fread(&number, sizeof number, 1, stdin) != 1) quit(NULL);
  return (long long)be64toh(number);
}

static char *get_text(void) {
  size_t length = get_number();
  char *text = calloc(length + 1, 1);
  if (!text) quit("cannot allocate memory");
  if (fread(text, 1, length, stdin) != length) quit(NULL);
  return text;
}

/* A list of texts that ends with NULL. */
static char **get_list(void) {
  size_t count = get_number();
  char **list = calloc(count + 1, sizeof *list);
  if (!list) quit("cannot allocate memory");
  for (size_t i = 0; i < count; i++) list[i] = get_text();
  return list;
}

static void free_list(char **list) {
  for (char **text = list; *text; text++) free(*text);
  free(list);
}

/* Copies chunks into a file, up to an empty one, and returns their size. */
static long long get_content(int file) {
  long long size = 0;
  for (ssize_t length; (length = get_number()) > 0; size += length) {
    if (fread(chunk, 1, length, stdin) != (size_t)length) quit(NULL);
    for (ssize_t done = 0, count; done < length; done += count) {
      if ((count = write(file, chunk + done, length - done)) < 0) quit("cannot copy a file");
    }
  }
  return size;
}

static void put_number(long long value) {
  uint64_t number = htobe64(value);
  fwrite(&number, sizeof number, 1, stdout);
}

static void put_bytes(const char *bytes, size_t length) {
  put_number(length);
  fwrite(bytes, 1, length, stdout);
}
