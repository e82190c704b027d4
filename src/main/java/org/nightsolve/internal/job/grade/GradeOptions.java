package org.nightsolve.internal.job.grade;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.format.site.CourseSite;

/**
 * What a user can choose for {@code grade}.
 *
 * @param tests one problem, or with {@code several} a folder of them
 * @param checkers their sources, which are no submissions
 * @param filter its includes narrow the submissions or the tests, whichever they match
 * @param single whether each argument is one submission
 * @param site null to tell it by the names
 * @param charset of the names in archives that are not UTF-8
 */
public record GradeOptions(
    List<Path> submissions,
    Path tests,
    boolean several,
    List<Path> checkers,
    @Nullable Path starter,
    Path output,
    PathFilter filter,
    boolean single,
    @Nullable CourseSite site,
    String charset) {}
