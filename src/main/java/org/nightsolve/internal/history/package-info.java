/**
 * The nights and their events, kept past the runs themselves, and the answers of {@code history}.
 */
@NullMarked
package org.nightsolve.internal.history;

import org.jspecify.annotations.NullMarked;
