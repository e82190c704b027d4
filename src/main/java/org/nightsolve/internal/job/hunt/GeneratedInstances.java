package org.nightsolve.internal.job.hunt;

import java.util.List;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.verdict.Evaluator;

/** What a generator prints for a seed and those after it. */
record GeneratedInstances(
    Evaluator evaluator, Source generator, GeneratorArguments arguments, long seed, TestCase like)
    implements Instances {
  @Override
  public Candidate at(long index) {
    List<String> words = arguments.of(seed + index);
    String given =
        words.equals(List.of(String.valueOf(seed + index)))
            ? "for the seed " + (seed + index)
            : "for the arguments " + String.join(" ", words);
    Evaluator.Output output =
        Jury.print(
            evaluator,
            generator,
            TestCase.of(given, new byte[0], null, Settings.NONE.with(Settings.ARGUMENTS, words)));
    if (output.failure() != null) {
      throw new CommandException(
          ExitCode.HELPER_FAILED,
          "the generator " + generator.path() + " failed " + given + ": " + output.failure());
    }
    return new Candidate(
        output.bytes(),
        like,
        "the test that the generator " + generator.path() + " prints " + given);
  }
}
