/** The output folder: its lock, staging, {@code latest}, retention, and changes between runs. */
@NullMarked
package org.nightsolve.internal.history;

import org.jspecify.annotations.NullMarked;
