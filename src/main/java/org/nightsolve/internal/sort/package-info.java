/** Sorting of primitive arrays, shared by the solvers. */
@NullMarked
package org.nightsolve.internal.sort;

import org.jspecify.annotations.NullMarked;
