/** Towers (Baekjoon 1430): energy relayed to an enemy, halved at each hop. */
@NullMarked
package org.nightsolve.internal.builtin.towers;

import org.jspecify.annotations.NullMarked;
