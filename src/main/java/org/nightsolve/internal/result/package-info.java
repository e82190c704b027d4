/** What a run found, as plain values that import nothing of ours. */
@NullMarked
package org.nightsolve.internal.result;

import org.jspecify.annotations.NullMarked;
