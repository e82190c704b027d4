/** Bytes to records and numbers, with line and column. */
@NullMarked
package org.nightsolve.internal.text;

import org.jspecify.annotations.NullMarked;
