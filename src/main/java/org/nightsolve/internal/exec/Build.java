package org.nightsolve.internal.exec;

/** What came of building a program. */
public sealed interface Build permits Program, Unbuilt {}
