package org.nightsolve.internal.cli;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.format.folder.Walk;
import org.nightsolve.internal.job.folders.FileRules;
import org.nightsolve.internal.job.folders.InputFolders;
import org.nightsolve.internal.problem.Tolerance;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A batch command over folders of tests of the four problems. */
abstract class TestFolderCommand extends BatchCommand {
  @Parameters(paramLabel = "INPUT", description = "Folders, archives or files (default: input).")
  List<Path> inputs = new ArrayList<>();

  @Option(
      names = "--problem",
      paramLabel = "ID",
      completionCandidates = Values.ProblemIds.class,
      description =
          "Read every file as one of ${COMPLETION-CANDIDATES} (default: by its path or first"
              + " lines).")
  @Nullable BuiltinProblem problem;

  @Option(
      names = "--named-only",
      description =
          "Set aside every file whose problem is named neither by its path nor by a testset.toml.")
  boolean namedOnly;

  @Option(names = "--archives", description = "Also read the zip and tar files inside the folders.")
  boolean archives;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Time for each file (default: 60; for judge, 10).")
  @Nullable Duration timeout;

  @Option(
      names = "--tolerance",
      paramLabel = "X",
      description =
          "Relative error allowed in answers to towers (default: " + Tolerance.TOWERS + ").")
  BigDecimal tolerance = new BigDecimal(Tolerance.TOWERS);

  @Option(
      names = "--strict",
      description = "Make a file with any warning invalid. Not for audit, which always does.")
  boolean strict;

  @Option(
      names = "--require-answers",
      description = "Make a file without an answer file invalid. Not for judge, which reads none.")
  boolean requireAnswers;

  /** The folders, with this much time for nightsolve's own work on each file. */
  final InputFolders inputFolders(Duration solverTimeout, Walk.Option... walkOptions) {
    Set<Walk.Option> options = new HashSet<>(List.of(walkOptions));
    if (archives) {
      options.add(Walk.Option.ARCHIVES);
    }
    InputFolders folders =
        new InputFolders(
            inputs.isEmpty() ? List.of(Path.of("input")) : inputs,
            selection.filter(),
            new FileRules(problem, strict, solverTimeout, namedOnly),
            output(),
            options);
    if (!selection.dryRun) {
      folders.requireOutputApart();
    }
    return folders;
  }

  @Override
  String laterKeys() {
    return "named-only archives";
  }
}
