/** Compares a run with the previous one: what is new, old, moved or lost. */
@NullMarked
package org.nightsolve.internal.changes;

import org.jspecify.annotations.NullMarked;
