/** The verify command: checks ICPC problem packages with their own validators and submissions. */
@NullMarked
package org.nightsolve.internal.job.verify;

import org.jspecify.annotations.NullMarked;
