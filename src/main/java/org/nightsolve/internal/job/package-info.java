/** What the commands that start programs share. Each command has a package below this one. */
@NullMarked
package org.nightsolve.internal.job;

import org.jspecify.annotations.NullMarked;
