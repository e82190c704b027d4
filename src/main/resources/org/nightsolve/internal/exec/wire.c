#include "wire.h"

#include <endian.h>
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void quit(const char *failed) {
  if (failed) {
    fprintf(stderr, "%s: %s%s\n", failed, strerror(errno), errno == EFBIG ? " (ulimit -f)" : "");
  }
  exit(failed != NULL);
}

long long get_number(void) {
  uint64_t number;
  if (fread(&number, sizeof number, 1, stdin) != 1) quit(NULL);
  return (long long)be64toh(number);
}

char *get_text(void) {
  size_t length = get_number();
  char *text = calloc(length + 1, 1);
  if (!text) quit("cannot allocate memory");
  if (fread(text, 1, length, stdin) != length) quit(NULL);
  return text;
}

char **get_list(void) {
  size_t count = get_number();
  char **list = calloc(count + 1, sizeof *list);
  if (!list) quit("cannot allocate memory");
  for (size_t i = 0; i < count; i++) list[i] = get_text();
  return list;
}

void free_list(char **list) {
  for (char **text = list; *text; text++) free(*text);
  free(list);
}

long long get_content(int file) {
  static char chunk[CHUNK];
  long long size = 0;
  for (ssize_t length; (length = get_number()) > 0; size += length) {
    if (fread(chunk, 1, length, stdin) != (size_t)length) quit(NULL);
    for (ssize_t done = 0, count; done < length; done += count) {
      if ((count = write(file, chunk + done, length - done)) < 0) quit("cannot copy a file");
    }
  }
  return size;
}

void put_number(long long value) {
  uint64_t number = htobe64(value);
  fwrite(&number, sizeof number, 1, stdout);
}

void put_bytes(const char *bytes, size_t length) {
  put_number(length);
  fwrite(bytes, 1, length, stdout);
}
