package org.nightsolve.internal.job.verify;

import java.util.Map;

/**
 * How a submission did under one time limit.
 *
 * @param groups by name; one that was not reached is absent
 * @param tests by name, in the order of judging; one that was not run is absent
 */
record Scorecard(
    GroupResult overall, Map<String, GroupResult> groups, Map<String, GroupResult> tests) {}
