package org.nightsolve.internal.job.verify;

import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.problem.Resolver;

/** What a user can choose for {@code verify}. */
public record VerifyOptions(
    Focus focus,
    Resolver resolver,
    PathFilter filter,
    boolean allTests,
    boolean strict,
    boolean writeAnswers) {}
