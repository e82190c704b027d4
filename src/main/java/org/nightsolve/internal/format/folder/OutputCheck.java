package org.nightsolve.internal.format.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.files.DiskEntry;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.FileNames;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.PathFilter;

/** Refuses an output folder that holds tests, where most likely {@code -o} was a slip. */
record OutputCheck(Inputs inputs, PathFilter filter, Path output) {
  void run() {
    if (!Files.isDirectory(output)) {
      return;
    }
    try {
      Path real = output.toRealPath();
      if (inputs.realPaths().contains(real.toString())) {
        throw refusal("is also an input");
      }
      for (Entry file : DiskEntry.root(real).children()) {
        TestNames.Role role = TestNames.roleOf(file.name());
        if (!file.isFolder()
            && file.failure() == null
            && (role == TestNames.Role.INSTANCE || role == TestNames.Role.ANSWER)) {
          throw holding(file.name());
        }
      }
      if (isWalked(real)) {
        // What hunt saved there, and the latest run's feedback, were never the input's tests.
        PathFilter others = new PathFilter(List.of(), List.of("counterexample*", "latest"));
        try (Walk walk = new Walk(new Inputs(List.of(real)), others, null, real.resolve("runs"))) {
          walk.run(
              test -> {
                if (test.isFile()) {
                  throw holding(test.path());
                }
              });
        }
      }
    } catch (IOException e) {
      throw new CommandException(
          ExitCode.CANNOT_WRITE,
          "cannot write the reports to " + output + ": " + Printable.reason(e));
    }
  }

  /** Whether a walk of the inputs would go into it, were it not the output folder. */
  private boolean isWalked(Path real) throws IOException {
    for (Entry input : inputs.entries()) {
      Path folder = Objects.requireNonNull(input.file()).toRealPath();
      if (real.startsWith(folder)) {
        String below = folder.relativize(real).toString();
        String path = input.path().isEmpty() ? below : input.path() + "/" + below;
        return !filter.excludes(path)
            && Stream.of(below.split("/", -1)).noneMatch(FileNames::isHidden);
      }
    }
    return false;
  }

  private CommandException holding(String path) {
    return refusal("holds tests or answer files, such as " + Printable.escape(path));
  }

  private CommandException refusal(String fault) {
    return new CommandException(
        ExitCode.USAGE, "the output folder " + output + " " + fault + "; choose another with -o");
  }
}
