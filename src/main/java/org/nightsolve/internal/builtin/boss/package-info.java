/** Boss (Baekjoon 20005): players who reach the boss before it dies. */
@NullMarked
package org.nightsolve.internal.builtin.boss;

import org.jspecify.annotations.NullMarked;
