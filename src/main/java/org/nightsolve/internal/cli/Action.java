package org.nightsolve.internal.cli;

import org.nightsolve.internal.report.terminal.Terminal;
import picocli.CommandLine.Option;

/** A command whose options have been filled in. */
abstract class Action {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = Integer.MAX_VALUE,
      description = "Show this help.")
  boolean help;

  /** Returns the exit code, or throws a failure that has one. */
  abstract int execute(Terminal terminal);
}
