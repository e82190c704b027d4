#include "syscalls.h"

#include <errno.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include "wire.h"

#if defined __x86_64__
#define NATIVE_ARCH AUDIT_ARCH_X86_64
#elif defined __aarch64__
#define NATIVE_ARCH AUDIT_ARCH_AARCH64
#endif

#ifdef NATIVE_ARCH

/* Numbers that older headers lack; they are the same on both processors. */
enum { IO_URING_SETUP = 425, CLONE3 = 435, MEMFD_SECRET = 447, FIRST_UNKNOWN = 452 };

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define FAIL(error) BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | (error))
#define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
#define IF(test, value, length) BPF_JUMP(BPF_JMP | (test) | BPF_K, value, 0, length)
#define DENY(call) IF(BPF_JEQ, call, 1), FAIL(ENOSYS)
#define DENY_IF(call, test, value) \
  IF(BPF_JEQ, call, 4), LOAD(args[0]), IF(test, value, 1), FAIL(EPERM), ALLOW

static void install(struct sock_filter *rules, size_t size) {
  struct sock_fprog program = {size / sizeof *rules, rules};
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) ||
      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program)) {
    quit("cannot filter system calls");
  }
}

void restrict_syscalls(bool building) {
  struct sock_filter always[] = {
      LOAD(arch), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, NATIVE_ARCH, 1, 0), FAIL(ENOSYS),
      LOAD(nr), IF(BPF_JGE, FIRST_UNKNOWN, 1), FAIL(ENOSYS),
      /* The user's keys. */
      DENY(SYS_add_key), DENY(SYS_keyctl), DENY(SYS_request_key),
      /* Memory that no process is charged for, or that outlives a run. */
      DENY(SYS_shmget), DENY(SYS_msgget), DENY(SYS_semget), DENY(SYS_mq_open),
      DENY(SYS_memfd_create), DENY(MEMFD_SECRET), DENY(IO_URING_SETUP),
      /* A namespace of its own, in which a program could mount. */
      DENY(SYS_unshare), DENY(CLONE3), DENY_IF(SYS_clone, BPF_JSET, CLONE_NEWUSER),
      /* Sockets to the host of a virtual machine, which no network namespace holds back. */
      DENY_IF(SYS_socket, BPF_JEQ, AF_VSOCK),
      /* Ways to starve the supervisor. */
      DENY(SYS_setpriority), DENY_IF(SYS_prlimit64, BPF_JEQ, 1),
      DENY_IF(SYS_sched_setaffinity, BPF_JEQ, 1), DENY_IF(SYS_sched_setscheduler, BPF_JEQ, 1),
      DENY_IF(SYS_sched_setattr, BPF_JEQ, 1),
      DENY(SYS_setxattr), DENY(SYS_lsetxattr), DENY(SYS_fsetxattr), ALLOW};
  /* Root owns the host's /dev/null, and could change its mode. But linkers need these calls. */
  struct sock_filter modes[] = {LOAD(nr),
#ifdef SYS_chmod
                                DENY(SYS_chmod),
#endif
                                DENY(SYS_fchmod), DENY(SYS_fchmodat), ALLOW};
  install(always, sizeof always);
  if (!building) install(modes, sizeof modes);
}

#else

void restrict_syscalls(bool building) { (void)building; }

#endif
