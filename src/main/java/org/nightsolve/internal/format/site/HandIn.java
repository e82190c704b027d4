package org.nightsolve.internal.format.site;

import java.util.List;
import java.util.Map;
import org.nightsolve.internal.files.Entry;

/**
 * All that one student has in an export.
 *
 * @param name the part that the site's names for these files have in common
 * @param files by their own names. The key "" stands for a folder that holds them
 * @param earlier the files of earlier attempts, and the site's own
 */
public record HandIn(String name, Student student, Map<String, Entry> files, List<Entry> earlier) {}
