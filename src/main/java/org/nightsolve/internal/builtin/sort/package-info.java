/** Sorting of primitive arrays, shared by the solvers. */
@NullMarked
package org.nightsolve.internal.builtin.sort;

import org.jspecify.annotations.NullMarked;
