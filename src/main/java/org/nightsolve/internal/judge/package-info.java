/** Checkers and validators: what gives a submission's output its verdict. */
@NullMarked
package org.nightsolve.internal.judge;

import org.jspecify.annotations.NullMarked;
