/* Tells when a run may have failed because of the machine, by what the kernel says and never by
   what the program printed. */
#pragma once

#include "run.h"

/* Exits with the cause on standard error, if the run has failed and the machine may be why. */
void quit_on_fault(struct run *run);
