/** The commands and their options, and the configuration file. */
@NullMarked
package org.nightsolve.internal.cli;

import org.jspecify.annotations.NullMarked;
