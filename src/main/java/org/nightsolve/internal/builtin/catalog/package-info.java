/** The list of problems, and reading a file as the right one. */
@NullMarked
package org.nightsolve.internal.builtin.catalog;

import org.jspecify.annotations.NullMarked;
