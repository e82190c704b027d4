/** One file to one result, and many files at once. */
@NullMarked
package org.nightsolve.internal.pipeline;

import org.jspecify.annotations.NullMarked;
