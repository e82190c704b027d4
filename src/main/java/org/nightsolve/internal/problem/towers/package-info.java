/** Towers (Baekjoon 1430): energy relayed to an enemy, halved at each hop. */
@NullMarked
package org.nightsolve.internal.problem.towers;

import org.jspecify.annotations.NullMarked;
