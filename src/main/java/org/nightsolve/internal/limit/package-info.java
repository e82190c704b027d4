/** The time and memory that work may use. */
@NullMarked
package org.nightsolve.internal.limit;

import org.jspecify.annotations.NullMarked;
