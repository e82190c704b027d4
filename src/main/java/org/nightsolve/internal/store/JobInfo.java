package org.nightsolve.internal.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a job says of itself. Two runs without a {@code --job} name are compared if they have the
 * same command and inputs, and the same options {@code program}, {@code source}, {@code include}
 * and {@code exclude}.
 *
 * @param inputs their real paths, sorted
 * @param root the folder from which reported paths start
 * @param options by long name; a value is a string, number, boolean, duration, path, enum, list of
 *     strings or null
 * @param problems those that lead the summary, in this order
 */
public record JobInfo(
    String command,
    List<String> inputs,
    Path root,
    Map<String, @Nullable Object> options,
    List<String> problems,
    Vocabulary vocabulary) {}
