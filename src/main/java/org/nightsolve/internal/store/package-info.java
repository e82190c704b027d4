/** The output folder and the stored format: locking, publishing, reading and comparing runs. */
@NullMarked
package org.nightsolve.internal.store;

import org.jspecify.annotations.NullMarked;
