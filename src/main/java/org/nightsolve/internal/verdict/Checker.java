package org.nightsolve.internal.verdict;

import java.io.IOException;
import java.util.List;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.row.Verdict;

/** Decides whether an output is right. Thread-safe. */
public interface Checker {

  /** Fails only if something cannot be read or run, which is never the submission's fault. */
  Decision check(Content input, Content output, Content answer) throws IOException;

  /** Changes with whatever could change a decision. */
  String fingerprint();

  /** Accepts what all of them accept, with the last one's score and message. */
  static Checker all(List<? extends Checker> checkers) {
    return new Checker() {
      @Override
      public Decision check(Content input, Content output, Content answer) throws IOException {
        Decision decision = Decision.ACCEPTED;
        for (int i = 0; i < checkers.size() && decision.verdict() == Verdict.AC; i++) {
          decision = checkers.get(i).check(input, output, answer);
        }
        return decision;
      }

      @Override
      public String fingerprint() {
        return Fingerprint.of(checkers.stream().map(Checker::fingerprint).toList());
      }
    };
  }
}
