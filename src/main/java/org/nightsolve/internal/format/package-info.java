/** Reads a problem from a path, in any of the formats below this package. */
@NullMarked
package org.nightsolve.internal.format;

import org.jspecify.annotations.NullMarked;
