package org.nightsolve.internal.problem;

/** A test, or a group of them. */
public sealed interface Part permits TestCase, Group {
  /**
   * How rules and scores name it, such as {@code secret/small/07}. A problem's top group has none.
   */
  String name();
}
