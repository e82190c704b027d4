package org.nightsolve.internal.row;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathParts;

/**
 * All that a job found out about one test, program or other thing that has a path.
 *
 * @param path how reports name it
 * @param problem an id, a package's name, or {@link #UNKNOWN_PROBLEM}
 * @param outcomes one a case, or one for the whole file; none if it was set aside
 */
public record FileResult(
    String path,
    TestFolder folder,
    String problem,
    Subject subject,
    List<String> warnings,
    List<Outcome> outcomes) {
  public static final String UNKNOWN_PROBLEM = "unknown";

  /** A result of one row, without warnings. */
  public static FileResult of(
      String path, TestFolder folder, String problem, Subject subject, Outcome outcome) {
    return new FileResult(path, folder, problem, subject, List.of(), List.of(outcome));
  }

  public static FileResult setAside(String path, TestFolder folder, Subject.SetAside why) {
    return new FileResult(path, folder, UNKNOWN_PROBLEM, why, List.of(), List.of());
  }

  /** A file, folder or archive of which nothing is known but why it is refused. */
  public static FileResult invalid(String path, TestFolder folder, String problem, Diagnostic why) {
    return of(
        path,
        folder,
        problem,
        new Subject.Container(path, null, null),
        Outcome.ofFile(Status.INVALID, why));
  }

  public FileResult withOutcomes(List<Outcome> others) {
    return new FileResult(path, folder, problem, subject, warnings, others);
  }

  public boolean isSetAside() {
    return subject instanceof Subject.SetAside;
  }

  /** Its facts as a test, all of them absent if it is none. */
  public Subject.Test test() {
    return subject instanceof Subject.Test test ? test : Subject.Test.UNREAD;
  }

  public @Nullable BigDecimal score() {
    return subject instanceof Subject.Program program ? program.score() : null;
  }

  public @Nullable String testsHash() {
    return subject instanceof Subject.Program program
        ? program.testsHash()
        : test().bySolutions() == null ? null : test().bySolutions().answerSha256();
  }

  /** Its first row, which is the only one of anything but a test of several cases. */
  public Outcome first() {
    return outcomes.get(0);
  }

  /** Where people look for it: the folder that a test lies in, and else the one it counts under. */
  public String home() {
    return subject instanceof Subject.Test || isSetAside() ? PathParts.parent(path) : folder.path();
  }

  /** The line of a refused file in a dry run. */
  public List<String> listed() {
    return List.of(path, String.valueOf(first().code()), String.valueOf(first().message()));
  }
}
