package org.nightsolve.internal.store;

import java.time.Duration;
import java.time.Instant;

/** An earlier run, as the page plots it. */
public record PastRun(Instant start, long cases, long failures, Duration duration) {}
