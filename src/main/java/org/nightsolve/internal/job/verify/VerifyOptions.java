package org.nightsolve.internal.job.verify;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.exec.Isolation;

/**
 * What a user can choose for {@code verify}.
 *
 * @param timeLimit null for each package's own, like {@code memoryMib}
 */
public record VerifyOptions(
    @Nullable Duration timeLimit,
    @Nullable Integer memoryMib,
    Isolation isolation,
    boolean allTests,
    boolean incremental,
    boolean strict,
    boolean writeAnswers) {}
