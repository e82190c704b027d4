package org.nightsolve.internal.job.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.regex.Pattern;

/** Tells a command that never got as far as the user's code from one that crashed in it. */
final class StartFailure {
  private static final int NOT_EXECUTABLE = 126;
  private static final int NOT_FOUND = 127;
  private static final int MAX_BYTES = 400;

  /** What interpreters say when they find no program, or cannot compile it. */
  private static final Pattern NOTHING_TO_RUN =
      Pattern.compile(
          String.join(
              "|",
              "sh: (\\d+: |-c: line \\d+: )?([Ss]yntax error|unexpected EOF|[Cc]annot open|Can't"
                  + " open)",
              "can't open file '",
              "python[\\d.]*: No module named",
              "\\AFile \".*\", line \\d+\\n(?s:.*)\\n(Syntax|Indentation|Tab)Error: ",
              "Could not find or load main class",
              "Unable to access jarfile",
              "error: compilation failed\\z",
              "Can't open perl script",
              "awk: .*(cannot|can't) open",
              "ruby: No such file or directory",
              "code: 'MODULE_NOT_FOUND',\\s+requireStack: \\[]"));

  private StartFailure() {}

  /** What the shell or an interpreter said, if the command failed to start. */
  static Optional<String> of(ShellRun run) {
    boolean shellGaveUp = run.exitStatus() == NOT_EXECUTABLE || run.exitStatus() == NOT_FOUND;
    String output =
        new String(run.output(), 0, Math.min(run.output().length, MAX_BYTES), UTF_8).strip();
    // The command may have sent its errors to standard output.
    String said = shellGaveUp && output.startsWith(ProcessTree.SHELL) ? output : run.errorTail();
    boolean answered = !output.isEmpty() && !output.equals(said);
    boolean failed = shellGaveUp || (run.exitStatus() > 0 && NOTHING_TO_RUN.matcher(said).find());
    return failed && !answered && !said.isEmpty() ? Optional.of(said) : Optional.empty();
  }
}
