/** Plain values: rows, statuses, verdicts, changes and summaries. */
@NullMarked
package org.nightsolve.internal.model;

import org.jspecify.annotations.NullMarked;
