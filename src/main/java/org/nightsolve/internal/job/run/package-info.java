/** The {@code run} command's job: nightsolve's answers against the answer files. */
@NullMarked
package org.nightsolve.internal.job.run;

import org.jspecify.annotations.NullMarked;
