package org.nightsolve.internal.row;

import org.jspecify.annotations.Nullable;

/**
 * A line of {@code verdicts.csv}: one run of a submission on a test case.
 *
 * @param test null for a compile error
 * @param reused whether the judgement was taken from the previous run
 */
public record TestRun(
    String submission, @Nullable String test, Judgement judgement, boolean reused) {}
