package org.nightsolve.internal.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.WholeFile;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.Generator;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.builtin.Shape;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.builtin.catalog.SolvedFile;
import org.nightsolve.internal.report.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nightsolve generate}. */
@Command(
    name = "generate",
    sortOptions = false,
    usageHelpWidth = 100,
    description = "Write a test set with its answers. A seed always gives the same bytes.")
final class GenerateCommand extends Action {
  private static final int DEFAULT_COUNT = 10;

  /** The values of {@code --shape}: each {@link Shape}, and the fixed set of edge tests. */
  enum Choice {
    RANDOM,
    TIES,
    WORST,
    EDGE
  }

  @Parameters(
      paramLabel = "PROBLEM",
      completionCandidates = Values.ProblemIds.class,
      description = "One of ${COMPLETION-CANDIDATES}.")
  @Nullable BuiltinProblem problem;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "Where the .in and .ans files go. Nothing is overwritten.")
  Path output = Path.of("");

  @Option(names = "--count", paramLabel = "N", description = "How many files (default: 10).")
  @Nullable Integer count;

  @Option(names = "--seed", paramLabel = "S", description = "Chooses the instances (default: 1).")
  long seed = 1;

  @Option(
      names = "--size",
      paramLabel = "N",
      description =
          "Towers, map cells, atoms or SCVs in each case (default: varies within the contest"
              + " limits).")
  @Nullable Integer size;

  @Option(
      names = "--shape",
      paramLabel = "random|ties|worst|edge",
      description =
          "Nothing arranged; the boundary cases that break solutions; the heaviest for its size; or"
              + " a fixed set that passes audit (default: random).")
  Choice shape = Choice.RANDOM;

  @Override
  int execute(Terminal terminal) {
    BuiltinProblem chosen = Objects.requireNonNull(problem);
    Generator generator = chosen.generator();
    if (shape == Choice.EDGE) {
      List<List<Instance>> tests = generator.edgeTests();
      writeAll(chosen, tests.size(), number -> tests.get(number - 1), terminal);
      if (count != null || size != null) {
        terminal.println("The edge set is fixed, so --count and --size do not apply.");
      }
    } else {
      requireValidSize(chosen);
      writeAll(
          chosen,
          count == null ? DEFAULT_COUNT : count,
          number -> drawn(generator, number),
          terminal);
    }
    return 0;
  }

  private List<Instance> drawn(Generator generator, int number) {
    Shape drawn = Shape.valueOf(shape.name());
    SeededRandom random = new SeededRandom(seed, number);
    return generator.generate(
        drawn, size == null ? generator.usualSize(drawn, random) : size, random);
  }

  private void requireValidSize(BuiltinProblem chosen) {
    Generator generator = chosen.generator();
    if (size != null && (size < generator.sizes().min() || size > generator.sizes().max())) {
      throw new CommandException(
          ExitCode.USAGE,
          "expected a --size for "
              + chosen.id()
              + " from "
              + generator.sizes().min()
              + " to "
              + generator.sizes().max()
              + ", found "
              + size);
    }
  }

  private void writeAll(
      BuiltinProblem chosen, int files, IntFunction<List<Instance>> tests, Terminal terminal) {
    requireFreeNames(chosen, files);
    try {
      Folders.create(output);
      for (int number = 1; number <= files; number++) {
        write(chosen, tests.apply(number), number);
      }
    } catch (IOException e) {
      throw new CommandException(
          ExitCode.CANNOT_WRITE, "cannot write to " + output + ": " + Printable.reason(e));
    }
    terminal.println(
        "Wrote "
            + Words.count(files, "instance")
            + " with answers, from "
            + Printable.escape(file(chosen, 1, ".in").toString())
            + " on.");
  }

  private void requireFreeNames(BuiltinProblem chosen, int files) {
    for (int number = 1; number <= files; number++) {
      for (String extension : List.of(".in", ".ans")) {
        Path file = file(chosen, number, extension);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
          throw new CommandException(
              ExitCode.USAGE,
              file
                  + " already exists, and generate does not overwrite; choose another folder with"
                  + " -o");
        }
      }
    }
  }

  private void write(BuiltinProblem chosen, List<Instance> cases, int number) throws IOException {
    SolvedFile solved = new ParsedFile(chosen, cases, List.of()).solve(Deadline.NONE);
    WholeFile.create(file(chosen, number, ".in"), out -> chosen.write(cases, out));
    WholeFile.create(file(chosen, number, ".ans"), solved::writeAnswers);
  }

  /** The name holds the problem, so the file is read as that one wherever it goes. */
  private Path file(BuiltinProblem chosen, int number, String extension) {
    return output.resolve(
        chosen.id() + "-" + shape.name().toLowerCase(Locale.ROOT) + "-" + number + extension);
  }
}
