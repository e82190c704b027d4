/* The pipes to nightsolve. A number is eight bytes, high first; bytes follow their length.
   Supervisor.java is the other end. */
#pragma once

#include <stddef.h>

enum { CHUNK = 65536 };

/* The number that starts a request. A negative one is minus the nanoseconds for which the
   interactor has kept the submission waiting. */
enum { RUN = 1, STOP = 2 };

/* Exits, saying what failed and why. NULL means that nightsolve has gone, and says nothing. */
_Noreturn void quit(const char *failed);

long long get_number(void);
char *get_text(void);

/* A list of texts that ends with NULL. */
char **get_list(void);
void free_list(char **list);

/* Copies chunks into a file, up to an empty one, and returns their size. */
long long get_content(int file);

void put_number(long long value);
void put_bytes(const char *bytes, size_t length);
