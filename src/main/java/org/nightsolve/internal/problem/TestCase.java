package org.nightsolve.internal.problem;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Hashed;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.row.Subject;

/**
 * A test: an input, with all that it takes to judge a program on it.
 *
 * @param path of the input, as messages name it
 * @param answer null where there is no answer file
 * @param settings resolved
 */
public record TestCase(
    String name, String path, Hashed input, @Nullable AnswerFile answer, Settings settings)
    implements Part {

  /** An answer file. */
  public record AnswerFile(String path, Hashed content) {}

  /** A test that lies in no file. */
  public static TestCase of(
      String name, byte[] input, byte @Nullable [] answer, Settings settings) {
    return new TestCase(
        name,
        name,
        new Hashed(Content.of(input)),
        answer == null ? null : new AnswerFile(name, new Hashed(Content.of(answer))),
        settings);
  }

  public TestCase with(Settings others) {
    return new TestCase(name, path, input, answer, others);
  }

  /** The answer file's bytes, or none. */
  public Hashed expected() {
    return answer == null ? new Hashed(Invocation.EMPTY) : answer.content;
  }

  /** Whether one of its first lines ends in CRLF. */
  public boolean hasCrlf() throws IOException {
    return input.unhashed().start(1 << 16).contains("\r\n");
  }

  public boolean isQuotable() {
    return input.isQuotable() && expected().isQuotable();
  }

  /** Equal for two tests exactly if a program is given the same on both. */
  public String inputKey() throws IOException {
    return Fingerprint.of(
        input.sha256(),
        settings.get(Settings.ARGUMENTS),
        Fingerprint.ofFiles(settings.get(Settings.FILES)));
  }

  /** Its facts for a row, with the prefix before the answer file's path. */
  public Subject.Test subject(String prefix) throws IOException {
    return new Subject.Test(
        input.size(), input.sha256(), answer == null ? null : prefix + answer.path, null, null);
  }

  public <T> TestCase with(Settings.Key<T> key, @Nullable T value) {
    return with(settings.with(key, value));
  }

  public boolean isInteractive() {
    return settings.find(Settings.INTERACTOR) != null;
  }
}
