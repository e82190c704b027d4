package org.nightsolve.internal.cli;

import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.batch.Shard;
import picocli.CommandLine.Option;

/** How run, grade and verify use the verdicts that the output folder has recorded. */
final class ReuseOptions {
  @Option(names = "--incremental", description = BatchCommand.INCREMENTAL)
  boolean incremental;

  @Option(
      names = "--shard",
      paramLabel = "K/N",
      description =
          "Run only the Kth of N shares of the programs, and publish nothing. Afterwards,"
              + " --incremental publishes them all.")
  @Nullable Shard shard;
}
