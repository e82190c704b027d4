/** Finds the test cases of folders, and pairs each input with its answer file. */
@NullMarked
package org.nightsolve.internal.testset;

import org.jspecify.annotations.NullMarked;
