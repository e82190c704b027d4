/* The files of a run: those that it is given, those asked back, and clearing them away. */
#pragma once

#include <stdbool.h>

/* Receives the named files into a folder, and returns their size. */
long long get_files(int folder);

/* Receives the input into a file without a name, and opens it. The folder gets a copy for each
   name that is asked for; their size is added to `given`. */
int get_input(int scratch, int folder, long long *given);

/* As get_input, for a command in the caller's folder, which needs nothing on a disk. */
int get_input_in_memory(void);

/* Opens a regular file that the program may have written, or returns -1. */
int open_written(int folder, const char *name);

/* Sends the start of such a file, or -1. */
void put_file(int folder, const char *name);

/* Empties a folder without following links, and adds its files' sizes. False if some stay. */
bool clear(int folder, long long *size);

/* What a sandbox's own file system holds, files without a name included. */
long long used_bytes(int folder);

/* Whether the file system that holds a folder is all but full. */
bool is_nearly_full(int folder);
