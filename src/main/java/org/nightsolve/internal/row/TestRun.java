package org.nightsolve.internal.row;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A line of {@code verdicts.csv}: one execution of a program on a test.
 *
 * @param test null where there was no program to run
 * @param reused whether an earlier run made the judgement
 */
public record TestRun(
    String submission,
    @Nullable String test,
    Judgement judgement,
    @Nullable BigDecimal score,
    boolean reused) {}
