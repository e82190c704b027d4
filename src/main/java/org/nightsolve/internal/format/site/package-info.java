/** What course sites export: whose each file is, and its own name. */
@NullMarked
package org.nightsolve.internal.format.site;

import org.jspecify.annotations.NullMarked;
