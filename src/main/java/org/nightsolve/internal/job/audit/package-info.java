/** The {@code audit} command's job: a test set's form and strength, and a repaired copy of it. */
@NullMarked
package org.nightsolve.internal.job.audit;

import org.jspecify.annotations.NullMarked;
