/** The commands, the configuration file and what the terminal shows. */
@NullMarked
package org.nightsolve.internal.cli;

import org.jspecify.annotations.NullMarked;
