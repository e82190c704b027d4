package org.nightsolve.internal.run;

import java.util.Objects;
import java.util.function.Consumer;
import org.nightsolve.internal.catalog.ParsedFile;
import org.nightsolve.internal.discover.Found;
import org.nightsolve.internal.discover.Inputs;
import org.nightsolve.internal.discover.Walk;
import org.nightsolve.internal.limit.Deadline;
import org.nightsolve.internal.result.FileResult;
import org.nightsolve.internal.text.FileBytes;
import org.nightsolve.internal.text.Printable;
import org.nightsolve.internal.text.Refusal;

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
  public void found(Found file) {
    foundAny = true;
    Refusal refusal = file.refusal();
    if (refusal != null) {
      line(file.path(), refusal.code().label(), refusal.reason());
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

  private static String problemOf(Found file) {
    if (file.named().size() == 1) {
      return file.named().get(0).id();
    }
    try {
      return ParsedFile.read(FileBytes.read(file.file(), file.size()), file.named(), Deadline.NONE)
          .problem()
          .id();
    } catch (Refusal refusal) {
      return Objects.requireNonNullElse(refusal.problem(), FileResult.UNKNOWN_PROBLEM);
    } catch (OutOfMemoryError e) {
      return FileResult.UNKNOWN_PROBLEM;
    }
  }

  private void line(String path, String what, String detail) {
    lines.accept(Printable.escape(path) + "\t" + what + "\t" + Printable.escape(detail));
  }
}
