/** Grades submissions against a folder's answer files: the gradebook, and feedback. */
@NullMarked
package org.nightsolve.internal.job.grade;

import org.jspecify.annotations.NullMarked;
