/** One small writer for each report format. */
@NullMarked
package org.nightsolve.internal.report;

import org.jspecify.annotations.NullMarked;
