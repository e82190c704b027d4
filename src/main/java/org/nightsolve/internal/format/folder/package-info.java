/** Finds the tests of folders, and pairs each input with its answer file. */
@NullMarked
package org.nightsolve.internal.format.folder;

import org.jspecify.annotations.NullMarked;
