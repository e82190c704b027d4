/* Takes from a sandbox the system calls that namespaces leave too strong. */
#pragma once

#include <stdbool.h>

/* Holds for this process and all that it starts. Only a build may still change a file's mode. */
void restrict_syscalls(bool building);
