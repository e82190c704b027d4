/**
 * A user's program: running it, judging its answers, and hunting for an input that it gets wrong.
 */
@NullMarked
package org.nightsolve.internal.program;

import org.jspecify.annotations.NullMarked;
