/** A problem with its tests, settings and programs, whichever format it was read from. */
@NullMarked
package org.nightsolve.internal.problem;

import org.jspecify.annotations.NullMarked;
