package org.nightsolve.internal.ctd;

/** A command of a script, or a block of them. */
interface Command {
  /** Reads on in the test, and throws {@link Input.Rejected} where it does not fit. */
  void run(Machine machine) throws ScriptException;
}
