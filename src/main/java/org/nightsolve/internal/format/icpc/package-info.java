/**
 * Reads an ICPC problem package, of any version of the format, into one model. Starts no program.
 */
@NullMarked
package org.nightsolve.internal.format.icpc;

import org.jspecify.annotations.NullMarked;
