package org.nightsolve.internal.format.icpc;

/** A program below {@code submissions/}, and what is asked of it. */
public record ExampleSubmission(PackageProgram program, Expectation expectation) {
  public boolean isAccepted() {
    return program.path().startsWith("submissions/accepted/");
  }
}
