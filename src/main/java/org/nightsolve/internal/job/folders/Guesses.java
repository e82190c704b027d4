package org.nightsolve.internal.job.folders;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.builtin.catalog.ProblemHints;
import org.nightsolve.internal.files.FileNames;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.ProblemBy;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Subject;
import org.nightsolve.internal.store.StoredRow;

/** Holds guessed and unnamed tests against the previous run, and says how to name their problem. */
final class Guesses {
  private static final String HOW_TO_NAME =
      "If they are tests of towers, boss, atoms or mutalisk, put a line such as problem ="
          + " \"mutalisk\" in a testset.toml in their folder, or give --problem.";

  private final Path root;
  private long checked;
  private long setAside;
  private long unnamed;
  private long guessed;
  private long failed;
  private @Nullable Path lastFolder;
  private boolean lastHoldsOnlyUnnamed;

  /** The line that brings back the first test that had a row, and is now set aside. */
  private @Nullable String firstMend;

  /** Paths start from the root. */
  Guesses(Path root) {
    this.root = root;
  }

  /** Counts a file, and returns it as it is to be recorded. */
  FileResult review(FileResult file, JobOutput output) throws IOException {
    if (file.subject() instanceof Subject.SetAside why) {
      setAside++;
      return why.reason().equals(TestReader.UNNAMED)
          ? unnamed(file, why, earlierProblem(file, output))
          : file;
    }
    checked++;
    if (file.test().problemBy() != ProblemBy.CONTENT) {
      return file;
    }
    guessed++;
    String earlier = earlierProblem(file, output);
    FileResult reviewed =
        earlier == null
                || earlier.equals(file.problem())
                || file.problem().equals(FileResult.UNKNOWN_PROBLEM)
            ? file
            : inconsistent(file, earlier);
    failed += reviewed.outcomes().stream().anyMatch(outcome -> outcome.status().failing()) ? 1 : 0;
    return reviewed;
  }

  /** The summary's last lines. It fails if every test was set aside. */
  List<String> finish(String advice) {
    if (checked == 0) {
      String mend = firstMend != null ? "; " + firstMend : "";
      throw new CommandException(
          ExitCode.NO_INPUT,
          "nothing was checked: "
              + (setAside == 1
                  ? "the one test is"
                  : "all " + Words.count(setAside, "test") + " are")
              + " set aside"
              + (unnamed == 0 ? "; --dry-run says why" : ", as nothing names the problem" + mend),
          unnamed > 0 && firstMend == null ? HOW_TO_NAME + advice : "");
    }
    List<String> sentences = new ArrayList<>();
    if (unnamed > 0) {
      sentences.add(
          "Set aside, as nothing names their problem: "
              + Words.count(unnamed, "file")
              + ". "
              + HOW_TO_NAME
              + advice);
    }
    if (guessed > 0) {
      sentences.add(
          "For "
              + Words.count(guessed, "file")
              + " no problem was named, so it was a guess from the first lines"
              + (failed == 0 ? "." : "; " + Words.grouped(failed) + " of them failed."));
    }
    return sentences;
  }

  private FileResult unnamed(FileResult file, Subject.SetAside why, @Nullable String earlier) {
    unnamed++;
    if (earlier == null) {
      return file;
    }
    String mend = "if it is a test of " + earlier + ", " + line(earlier, file);
    firstMend =
        firstMend != null
            ? firstMend
            : "if " + file.path() + " is a test of " + earlier + ", " + line(earlier, file);
    return FileResult.setAside(
        file.path(),
        file.folder(),
        new Subject.SetAside(why.reason() + "; " + mend, why.kind(), why.input()));
  }

  /**
   * The row keeps the earlier problem, so that it stays invalid until the file is mended or named.
   */
  private FileResult inconsistent(FileResult file, String earlier) {
    Diagnostic why =
        Diagnostic.of(
            ErrorCode.INCONSISTENT,
            "it was a test of "
                + earlier
                + ", and now starts like one of "
                + file.problem()
                + ", as a cut-off file may; if that is meant, put "
                + file.problem()
                + " in its name");
    return FileResult.of(
        file.path(), file.folder(), earlier, file.subject(), Outcome.ofFile(Status.INVALID, why));
  }

  /**
   * Suggests a testset.toml only where the folder has no subfolders or named tests, which it would
   * override.
   */
  private String line(String problem, FileResult file) {
    Path folder = root.resolve(PathParts.parent(file.path())).normalize();
    if (!folder.equals(lastFolder)) {
      lastFolder = folder;
      File[] others =
          folder
              .toFile()
              .listFiles(
                  other ->
                      !FileNames.isHidden(other.getName())
                          && (other.isDirectory()
                              || !ProblemHints.NONE.below(other.getName()).named().isEmpty()));
      lastHoldsOnlyUnnamed = others != null && others.length == 0;
    }
    return lastHoldsOnlyUnnamed
        ? "put problem = \"" + problem + "\" in " + folder.resolve(FileNames.TESTSET)
        : "put " + problem + " in its name or its folder's";
  }

  /**
   * The problem as which the previous run read the file, unless that was a guess at a broken one.
   */
  private static @Nullable String earlierProblem(FileResult file, JobOutput output)
      throws IOException {
    StoredRow row = output.previous(file.path());
    return row == null
            || !Catalog.ids().contains(row.problem())
            || row.hasCode(
                ErrorCode.TRUNCATED, ErrorCode.SYNTAX, ErrorCode.TRAILING_DATA, ErrorCode.RANGE)
        ? null
        : row.problem();
  }
}
