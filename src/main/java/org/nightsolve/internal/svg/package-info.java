/** Draws pictures as SVG that can stand alone or share a page. It knows nothing of the problems. */
@NullMarked
package org.nightsolve.internal.svg;

import org.jspecify.annotations.NullMarked;
