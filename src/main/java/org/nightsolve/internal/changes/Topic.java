package org.nightsolve.internal.changes;

/** The parts of a night's story, the most pressing first. Every report uses these words. */
public enum Topic {
  NEW("new"),
  LOST("lost"),
  /** News that is no failure, such as a folder that is not checked. */
  NOTICE("to look at"),
  OLD("still failing"),
  /** Failures that a {@code testset.toml} accepts. */
  KNOWN("known"),
  FIXED("fixed"),
  MOVED("moved"),
  WARNED("with a warning"),
  UNCHECKED("not checked");

  private final String label;

  Topic(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  public boolean needsSomeone() {
    return compareTo(KNOWN) < 0;
  }
}
