/** What every package uses: text, errors, bytes, limits and the order of paths. */
@NullMarked
package org.nightsolve.internal.base;

import org.jspecify.annotations.NullMarked;
