package org.nightsolve.internal.job.hunt;

import org.nightsolve.internal.problem.TestCase;

/**
 * An input that may become a test.
 *
 * @param like the test whose settings it gets
 * @param origin names it in a message
 */
record Candidate(byte[] input, TestCase like, String origin) {
  Candidate shrunkTo(byte[] simpler) {
    return new Candidate(simpler, like, "a shrunken test");
  }
}
