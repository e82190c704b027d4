package org.nightsolve.internal.row;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a job found out about one test case, submission or other thing that has a path.
 *
 * @param path how reports name it
 * @param problem an id, a package's name, or {@link #UNKNOWN_PROBLEM}
 * @param sha256 of its bytes; it tells an edited file from one that only moved
 * @param score a submission's, which the next run compares
 * @param outcomes one a case, or one for the whole file; none if it was set aside
 */
public record FileResult(
    String path,
    TestFolder folder,
    String problem,
    @Nullable ProblemBy problemBy,
    List<String> warnings,
    @Nullable Long bytes,
    @Nullable Long parseNanos,
    @Nullable String expectedPath,
    @Nullable String sha256,
    @Nullable BigDecimal score,
    List<Outcome> outcomes) {

  public static final String UNKNOWN_PROBLEM = "unknown";

  /** A file that is counted under its folder, has no rows and fails nothing. */
  public static FileResult setAside(String path, TestFolder folder) {
    return new FileResult(
        path, folder, UNKNOWN_PROBLEM, null, List.of(), null, null, null, null, null, List.of());
  }

  /** A file of which nothing is known but why it is refused. */
  public static FileResult invalid(String path, TestFolder folder, String problem, Diagnostic why) {
    List<Outcome> row = List.of(Outcome.ofFile(Status.INVALID, why));
    return new FileResult(
        path, folder, problem, null, List.of(), null, null, null, null, null, row);
  }

  public boolean isSetAside() {
    return outcomes.isEmpty();
  }
}
