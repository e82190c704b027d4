/** What ends a whole command, and the exit codes. */
@NullMarked
package org.nightsolve.internal.error;

import org.jspecify.annotations.NullMarked;
