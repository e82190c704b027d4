package org.nightsolve.internal.store;

import java.nio.file.Path;
import java.util.List;

/**
 * What a job says of itself.
 *
 * @param inputs their real paths, sorted
 * @param root the folder from which reported paths start
 * @param problems those that lead the summary, in this order
 */
public record JobInfo(
    String command, List<String> inputs, Path root, List<String> problems, Vocabulary vocabulary) {}
