package org.nightsolve.internal.exec;

/** Whether programs built from source, and their compilers, run in a sandbox. */
public enum Isolation {
  /** Where the machine allows it; else the user is told once. */
  AUTO,
  ON,
  OFF
}
