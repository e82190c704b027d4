package org.nightsolve.internal.problem;

/** A program that comes with a problem, and what is asked of it. */
public record Solution(Source source, boolean isAccepted, Expectation expectation) {}
