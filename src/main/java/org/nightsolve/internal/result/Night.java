package org.nightsolve.internal.result;

import java.time.Duration;
import java.time.Instant;

/** An earlier run, as the page plots it. */
public record Night(String id, Instant start, long cases, long failures, Duration duration) {}
