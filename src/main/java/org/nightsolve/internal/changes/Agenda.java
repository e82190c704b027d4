package org.nightsolve.internal.changes;

import java.util.List;
import java.util.Map;
import org.nightsolve.internal.row.KnownFailure;

/**
 * A run as a to-do list.
 *
 * @param fresh what is new tonight: failures that began or changed, and losses
 * @param notices what is new tonight and is no failure, such as a folder that is not checked
 * @param old failures that the previous run had too
 * @param known failures that a {@code testset.toml} accepts
 * @param lost how many of the fresh ones are losses
 * @param findings the names of what the job found beside its rows
 * @param tests the hash of each test that has no row, by its path
 * @param mended accepted failures that no longer fail
 */
public record Agenda(
    TodoList fresh,
    TodoList notices,
    TodoList old,
    TodoList known,
    long lost,
    List<String> findings,
    Map<String, String> tests,
    List<KnownFailure> mended) {
  /** Whether there is something that no later run will tell, whatever the exit code. */
  public boolean hasNews() {
    return lost > 0 || notices.total() > 0;
  }
}
