/** Folders and archives as one tree of entries. */
@NullMarked
package org.nightsolve.internal.files;

import org.jspecify.annotations.NullMarked;
