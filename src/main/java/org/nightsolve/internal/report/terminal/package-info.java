/** What the terminal, and so the mail of cron, shows. */
@NullMarked
package org.nightsolve.internal.report.terminal;

import org.jspecify.annotations.NullMarked;
