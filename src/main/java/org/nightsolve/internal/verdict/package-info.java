/** Checkers and validators: what gives a submission's output its verdict. */
@NullMarked
package org.nightsolve.internal.verdict;

import org.jspecify.annotations.NullMarked;
