package org.nightsolve.internal.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.batch.Job;
import org.nightsolve.internal.job.audit.AuditJob;
import org.nightsolve.internal.job.audit.Repair;
import org.nightsolve.internal.job.folders.InputFolders;
import org.nightsolve.internal.problem.Tolerance;
import org.nightsolve.internal.report.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code nightsolve audit}. */
@Command(
    name = "audit",
    description =
        "Check that a test set is fit for a contest: in plain form, up to every bound, and failing"
            + " known wrong solutions.")
final class AuditCommand extends TestFolderCommand {

  @Option(
      names = "--repair",
      paramLabel = "DIR",
      description = "Also write a copy that passes into this new or empty folder.")
  @Nullable Path repair;

  @Override
  Job<?> job(Terminal terminal) {
    refuse(
        "--strict",
        "is not for audit, which fails every file with a warning anyway, and reads it on to repair"
            + " it");
    strict = false;
    timeout = Objects.requireNonNullElse(timeout, InputFolders.DEFAULT_TIMEOUT);
    InputFolders folders = inputFolders(timeout);
    return new AuditJob(
        folders,
        Tolerance.of(tolerance),
        requireAnswers,
        repair == null || !mayWrite() ? null : Repair.into(repair, folders.inputs(), output()));
  }

  @Override
  String outputSubfolder() {
    return "audited";
  }
}
