package org.nightsolve.internal.parse;

/**
 * A whole number in a file format: its name in messages, the range that is accepted, and the
 * narrower one of the original judge.
 */
public record Field(String name, long min, long max, long judgeMin, long judgeMax) {}
