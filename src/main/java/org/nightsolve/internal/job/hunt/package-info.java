/** Searches for a test on which a submission fails, and shrinks it. */
@NullMarked
package org.nightsolve.internal.job.hunt;

import org.jspecify.annotations.NullMarked;
