/** Small operations on files and bytes that several packages need. */
@NullMarked
package org.nightsolve.internal.io;

import org.jspecify.annotations.NullMarked;
