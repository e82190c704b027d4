package org.nightsolve.internal.exec;

import java.io.IOException;

/** A program that is ready to run, any number of times and from any thread. */
public non-sealed interface Program extends Build, AutoCloseable {

  /** A submission's run and its interactive validator's. Neither has an output. */
  record Dialogue(Execution submission, Execution validator) {

    /** If one ended because the other did, it has the later time. */
    public boolean validatorEndedFirst() {
      return validator.endedAt() < submission.endedAt();
    }
  }

  /**
   * Runs it once, as soon as a slot is free.
   *
   * @param alone whether to wait until no other program runs or is built
   * @throws IOException for a fault of the machine or an unreadable input, never of the program
   */
  Execution run(Invocation invocation, boolean alone) throws IOException;

  default Execution run(Invocation invocation) throws IOException {
    return run(invocation, false);
  }

  /**
   * Runs it with a validator of the same machine, each one's output being the other's input. It is
   * stopped if the validator ends with another status than the accepting one.
   */
  Dialogue converse(
      Invocation invocation, Program validator, Invocation validation, int accepting, boolean alone)
      throws IOException;

  /** Frees its processes and files early; closing the engine does so too. */
  @Override
  void close();
}
