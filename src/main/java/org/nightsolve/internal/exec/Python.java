package org.nightsolve.internal.exec;

/** Which interpreter runs a Python program. */
public enum Python {
  CPYTHON,
  PYPY,
  /** CPython where PyPy is missing, or cannot compile the source. */
  PYPY_IF_INSTALLED;

  boolean allows(Language row) {
    return row.python().isEmpty()
        || this == PYPY_IF_INSTALLED
        || name().equalsIgnoreCase(row.python());
  }
}
