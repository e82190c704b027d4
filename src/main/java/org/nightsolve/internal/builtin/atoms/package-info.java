/** Atoms (SW Expert Academy 5648): moving atoms that vanish where they meet. */
@NullMarked
package org.nightsolve.internal.builtin.atoms;

import org.jspecify.annotations.NullMarked;
