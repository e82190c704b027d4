package org.nightsolve.internal.job.builtin;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.catalog.ParsedFile;
import org.nightsolve.internal.catalog.SolvedFile;
import org.nightsolve.internal.model.Outcome;
import org.nightsolve.internal.parse.Warning;
import org.nightsolve.internal.testset.TestCase;

/** Gives a solved file its outcomes: against its answer file, or against a user's program. */
public interface Check {
  /** One outcome a case or one for the whole file, and any warnings beyond the instance's own. */
  record Checked(List<Outcome> outcomes, List<Warning> warnings) {}

  Checked check(TestCase found, ParsedFile parsed, SolvedFile solved);

  /** The reported path of the file that expected answers come from, if they come from one. */
  default @Nullable String expectedPath(TestCase found) {
    return null;
  }
}
