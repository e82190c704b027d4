package org.nightsolve.internal.builtin;

/** What kind of instance a {@link Generator} makes. */
public enum Shape {
  /** Nothing arranged. */
  RANDOM,

  /** Made of the boundary cases that break solutions. */
  TIES,

  /** The heaviest for its size. */
  WORST
}
