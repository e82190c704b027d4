package org.nightsolve.internal.job.folders;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.builtin.BuiltinProblem;

/**
 * What is asked of every file.
 *
 * @param problem what every file is, if the user said so
 * @param timeout for reading, parsing and solving one file
 * @param namedOnly whether a file is set aside where its problem would be a guess
 */
public record FileRules(
    @Nullable BuiltinProblem problem, boolean strict, Duration timeout, boolean namedOnly) {}
