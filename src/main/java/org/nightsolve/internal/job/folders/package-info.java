/** What the jobs share that read tests as one of the four problems. */
@NullMarked
package org.nightsolve.internal.job.folders;

import org.jspecify.annotations.NullMarked;
