/** The page to read in the morning: one HTML file that runs no script and loads nothing. */
@NullMarked
package org.nightsolve.internal.report.page;

import org.jspecify.annotations.NullMarked;
