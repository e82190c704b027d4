/** A row of the results, and the tables that hold rows. */
@NullMarked
package org.nightsolve.internal.row;

import org.jspecify.annotations.NullMarked;
