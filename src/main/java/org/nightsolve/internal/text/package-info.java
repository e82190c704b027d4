/** Text for people: escaping, plurals, widths and aligned tables. */
@NullMarked
package org.nightsolve.internal.text;

import org.jspecify.annotations.NullMarked;
