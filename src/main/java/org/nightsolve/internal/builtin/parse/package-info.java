/** Turns a file's bytes into records of numbers, and says where and why an input is invalid. */
@NullMarked
package org.nightsolve.internal.builtin.parse;

import org.jspecify.annotations.NullMarked;
