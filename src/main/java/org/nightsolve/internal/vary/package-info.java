/**
 * Makes new and simpler tests out of a problem's own, knowing nothing but their text. Validators
 * decide which are legal.
 */
@NullMarked
package org.nightsolve.internal.vary;

import org.jspecify.annotations.NullMarked;
