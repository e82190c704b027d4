/** The Excel workbook, streamed as SpreadsheetML. */
@NullMarked
package org.nightsolve.internal.report.workbook;

import org.jspecify.annotations.NullMarked;
