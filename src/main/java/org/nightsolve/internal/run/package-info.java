/** The nightly sequence: lock, solve, compare with the previous run, report, publish, prune. */
@NullMarked
package org.nightsolve.internal.run;

import org.jspecify.annotations.NullMarked;
