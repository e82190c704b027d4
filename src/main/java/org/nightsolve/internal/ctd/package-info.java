/** An interpreter for checktestdata scripts, which describe the format of a test input. */
@NullMarked
package org.nightsolve.internal.ctd;

import org.jspecify.annotations.NullMarked;
