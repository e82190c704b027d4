/** What every problem provides. Each has a package below this one, and sees none of the others. */
@NullMarked
package org.nightsolve.internal.builtin;

import org.jspecify.annotations.NullMarked;
