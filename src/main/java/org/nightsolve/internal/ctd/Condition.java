package org.nightsolve.internal.ctd;

/** What ASSERT, IF and WHILE ask. */
interface Condition {
  boolean holds(Machine machine) throws ScriptException;
}
