/** The {@code judge} command's job: one submission against nightsolve's answers. */
@NullMarked
package org.nightsolve.internal.job.judge;

import org.jspecify.annotations.NullMarked;
