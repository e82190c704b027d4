#include "files.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "wire.h"

enum { MAX_DEPTH = 200, INODE_BYTES = 1024, MIN_FREE_BYTES = 32 << 20 };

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

long long get_files(int folder) {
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

int get_input(int scratch, int folder, long long *given) {
  char name[] = "input";
  int file = create(scratch, name);
  long long size = get_content(file);
  close(file);
  file = openat(scratch, name, O_RDONLY | O_CLOEXEC);
  if (file < 0 || unlinkat(scratch, name, 0)) quit("cannot open the input");
  char **names = get_list();
  /* With links in place of copies, a program that wrote one name would change its own test. */
  for (char **other = names; *other; other++, *given += size) {
    int copy = create(folder, *other);
    for (off_t done = 0; done < size;) {
      if (sendfile(copy, file, &done, size - done) <= 0) quit("cannot copy the input");
    }
    close(copy);
  }
  free_list(names);
  return file;
}

int get_input_in_memory(void) {
  int file = syscall(SYS_memfd_create, "input", 1 /* MFD_CLOEXEC */);
  if (file < 0) quit("cannot hold the input");
  get_content(file);
  free_list(get_list());
  lseek(file, 0, SEEK_SET);
  return file;
}

int open_written(int folder, const char *name) {
  struct stat status;
  int file = openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (file < 0 || (!fstat(file, &status) && S_ISREG(status.st_mode))) return file;
  close(file);
  return -1;
}

void put_file(int folder, const char *name) {
  static char chunk[CHUNK];
  int file = open_written(folder, name);
  ssize_t length = file < 0 ? -1 : read(file, chunk, CHUNK);
  if (file >= 0) close(file);
  if (length < 0) {
    put_number(-1);
  } else {
    put_bytes(chunk, length);
  }
}

static bool clear_at(int parent, const char *name, int depth, long long *size) {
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
      cleared = depth < MAX_DEPTH && clear_at(file, child, depth + 1, size) &&
                !unlinkat(file, child, AT_REMOVEDIR);
    } else {
      cleared = !unlinkat(file, child, 0);
      if (cleared) *size += status.st_size;
    }
  }
  closedir(folder);
  return cleared;
}

bool clear(int folder, long long *size) { return clear_at(folder, ".", 0, size); }

long long used_bytes(int folder) {
  struct statfs status;
  if (fstatfs(folder, &status)) return 0;
  return (long long)(status.f_blocks - status.f_bfree) * status.f_bsize +
         (long long)(status.f_files - status.f_ffree) * INODE_BYTES;
}

bool is_nearly_full(int folder) {
  struct statfs status;
  /* A file system without a size, such as ramfs, has no blocks at all. */
  return !fstatfs(folder, &status) && status.f_blocks &&
         (long long)status.f_bavail * status.f_bsize < MIN_FREE_BYTES;
}
