package org.nightsolve.internal.format.icpc;

/** A test case or a group of them. */
public sealed interface TestNode permits TestGroup, PackageCase {
  /**
   * The path below {@code data/}, without an ending: {@code secret/small/07}. The root's is empty.
   */
  String name();
}
