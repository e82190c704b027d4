/** The one sequence that every job goes through, and the pool that it runs on. */
@NullMarked
package org.nightsolve.internal.batch;

import org.jspecify.annotations.NullMarked;
