/** The one way to a verdict and a score: checkers, the evaluator and the ledger. */
@NullMarked
package org.nightsolve.internal.verdict;

import org.jspecify.annotations.NullMarked;
