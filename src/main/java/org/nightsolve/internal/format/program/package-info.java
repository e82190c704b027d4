/** Reads a program from a file, a folder or an archive. */
@NullMarked
package org.nightsolve.internal.format.program;

import org.jspecify.annotations.NullMarked;
