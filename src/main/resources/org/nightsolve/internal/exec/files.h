/* The files of a run: those that it is given, those asked back, and clearing them away. */

enum { MAX_DEPTH = 200, INODE_BYTES = 1024 };

/* Creates a file and the folders above it. For a name that ends with '/', only those. */
static int create(int folder, char *name) {
  for (char *slash = name; (slash = strchr(slash, '/')); *slash++ = '/') {
    *slash = 0;
    mkdirat(folder, name, 0700);
  }
  if (name[strlen(name) - 1] == '/') return -1;
  int file = openat(folder, name, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0700);
  if (file < 0) quit("cannot create a file");
  return file;
}

/* Receives the named files, and returns their size. */
static long long get_files(int folder) {
  long long size = 0;
  for (long long count = get_number(); count > 0; count--) {
    char *name = get_text();
    int file = create(folder, name);
    size += get_content(file);
    if (file >= 0) close(file);
    free(name);
  }
  return size;
}

/* Sends the start of a file that the program may have written, or -1. */
static void put_file(int folder, const char *name) {
  int file = openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  ssize_t length = file < 0 ? -1 : read(file, chunk, CHUNK);
  if (file >= 0) close(file);
  if (length < 0) {
    put_number(-1);
  } else {
    put_bytes(chunk, length);
  }
}

/* Empties a folder without following links, and adds its files' sizes. False if some stay. */
static bool clear(int parent, const char *name, int depth, long long *size) {
  int file = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  DIR *folder = file < 0 ? NULL : fdopendir(file);
  if (!folder) return false;
  bool cleared = true;
  for (struct dirent *entry; cleared && (entry = readdir(folder));) {
    struct stat status;
    const char *child = entry->d_name;
    if (!strcmp(child, ".") || !strcmp(child, "..")) continue;
    if (fstatat(file, child, &status, AT_SYMLINK_NOFOLLOW)) {
      cleared = false;
    } else if (S_ISDIR(status.st_mode)) {
      if ((status.st_mode & S_IRWXU) != S_IRWXU) fchmodat(file, child, S_IRWXU, 0);
      cleared = depth < MAX_DEPTH && clear(file, child, depth + 1, size) &&
                !unlinkat(file, child, AT_REMOVEDIR);
    } else {
      cleared = !unlinkat(file, child, 0);
      if (cleared) *size += status.st_size;
    }
  }
  closedir(folder);
  return cleared;
}

/* What a sandbox's own file system holds, files without a name included. */
static long long used_bytes(int folder) {
  struct statfs status;
  if (fstatfs(folder, &status)) return 0;
  return (long long)(status.f_blocks - status.f_bfree) * status.f_bsize +
         (long long)(status.f_files - status.f_ffree) * INODE_BYTES;
}
