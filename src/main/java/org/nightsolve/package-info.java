/**
 * Solves one instance file from Java; start at {@link org.nightsolve.Nightsolve}. This package is
 * the whole API: those under {@code org.nightsolve.internal} may change in any release.
 */
@NullMarked
package org.nightsolve;

import org.jspecify.annotations.NullMarked;
