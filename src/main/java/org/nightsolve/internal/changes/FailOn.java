package org.nightsolve.internal.changes;

/** What sets the exit code. */
public enum FailOn {
  ANY,
  NEW,
  CHANGED,
  NEVER
}
