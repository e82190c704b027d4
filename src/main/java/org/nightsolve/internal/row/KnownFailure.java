package org.nightsolve.internal.row;

import java.time.LocalDate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An accepted failure, from a {@code [[known]]} table of a {@code testset.toml}.
 *
 * @param file the reported path of that {@code testset.toml}
 * @param glob as it is written there
 * @param covers whether the glob matches a reported path
 * @param until the last day on which it holds
 */
public record KnownFailure(
    String file, String glob, Predicate<String> covers, String note, @Nullable LocalDate until) {}
