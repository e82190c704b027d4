package org.nightsolve.internal.format.site;

import org.jspecify.annotations.Nullable;

/**
 * Who handed something in.
 *
 * @param id the site's number or user name for the student or the group
 * @param late null where the site does not tell
 */
public record Student(String name, @Nullable String id, @Nullable Boolean late) {}
