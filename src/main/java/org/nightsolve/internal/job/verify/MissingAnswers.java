package org.nightsolve.internal.job.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.WholeFile;
import org.nightsolve.internal.exec.Execution;
import org.nightsolve.internal.exec.Program;
import org.nightsolve.internal.format.icpc.PackageCase;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/**
 * Writes the {@code .ans} files that a package lacks, from the output of an accepted submission.
 */
record MissingAnswers(PackageContext context, Path folder, Program solution, Duration timeLimit) {
  /** Why the test's answer was not written; empty if it was. */
  Optional<String> write(PackageCase test) {
    try (Execution run = solution.run(context.invocation(test, timeLimit));
        InputStream in = run.output().open()) {
      if (!run.exitedWith(0)) {
        return Optional.of("the accepted submission " + run.explain());
      }
      byte[] output = in.readAllBytes();
      Judgement decision = context.check(test, Content.of(output), Content.of(output));
      if (decision.verdict() != Verdict.AC) {
        return Optional.of(
            "the output validator does not take the accepted submission's output: "
                + decision.message());
      }
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(output)).toString();
      WholeFile.create(folder.resolve("data/" + test.name() + ".ans"), out -> out.write(text));
      return Optional.empty();
    } catch (CharacterCodingException e) {
      return Optional.of("the accepted submission's output is not UTF-8");
    } catch (IOException e) {
      return Optional.of(Printable.reason(e));
    }
  }
}
