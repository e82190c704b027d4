package org.nightsolve.internal.batch;

import java.util.Objects;
import java.util.function.Consumer;
import org.nightsolve.internal.catalog.ParsedFile;
import org.nightsolve.internal.limit.Deadline;
import org.nightsolve.internal.model.FileResult;
import org.nightsolve.internal.parse.FileBytes;
import org.nightsolve.internal.parse.InvalidInputException;
import org.nightsolve.internal.testset.Inputs;
import org.nightsolve.internal.testset.TestCase;
import org.nightsolve.internal.testset.Walk;
import org.nightsolve.internal.text.Printable;

/** Lists what a run would take up, and writes nothing. */
public final class DryRun implements Walk.Visitor {
  private final Consumer<String> lines;
  private boolean foundAny;

  private DryRun(Consumer<String> lines) {
    this.lines = lines;
  }

  /** Each line is a path, then its problem or why it has none, then its answer file or a reason. */
  public static void execute(RunOptions options, Consumer<String> lines) {
    DryRun run = new DryRun(lines);
    options.walk(new Inputs(options.inputs())).run(run);
    if (!run.foundAny) {
      throw NightlyRun.noInstances(options);
    }
  }

  @Override
  public void testCase(TestCase file) {
    foundAny = true;
    InvalidInputException invalid = file.invalid();
    if (invalid != null) {
      line(file.path(), invalid.code().label(), invalid.reason());
    } else {
      line(file.path(), problemOf(file), file.answer() == null ? "-" : file.answer().path());
    }
  }

  @Override
  public void skipped(String path, String reason) {
    line(path, "skipped", reason);
  }

  @Override
  public void linkLoop(String path) {
    skipped(path, "a link back to a folder above it");
  }

  private static String problemOf(TestCase file) {
    if (file.named().size() == 1) {
      return file.named().get(0).id();
    }
    try {
      return ParsedFile.read(FileBytes.read(file.input()), file.named(), Deadline.NONE)
          .problem()
          .id();
    } catch (InvalidInputException invalid) {
      return Objects.requireNonNullElse(invalid.problem(), FileResult.UNKNOWN_PROBLEM);
    } catch (OutOfMemoryError e) {
      return FileResult.UNKNOWN_PROBLEM;
    }
  }

  private void line(String path, String what, String detail) {
    lines.accept(Printable.escape(path) + "\t" + what + "\t" + Printable.escape(detail));
  }
}
