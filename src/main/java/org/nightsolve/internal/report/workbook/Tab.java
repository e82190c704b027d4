package org.nightsolve.internal.report.workbook;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A sheet as the workbook lists it.
 *
 * @param filter the cells that its filter covers, as {@code $A$1:$H$20}; null if it has none
 */
record Tab(String name, @Nullable String filter) {
  /** Where the sheet of this name is kept in the zip. */
  static String part(String name) {
    return "xl/worksheets/" + name.replace(" ", "").toLowerCase(Locale.ROOT) + ".xml";
  }
}
