/** Folders to an ordered stream of instances, each with its answer file. */
@NullMarked
package org.nightsolve.internal.discover;

import org.jspecify.annotations.NullMarked;
