/** Mutalisk (Baekjoon 12869): the fewest attacks of 9, 3 and 1 damage that destroy all SCVs. */
@NullMarked
package org.nightsolve.internal.builtin.mutalisk;

import org.jspecify.annotations.NullMarked;
