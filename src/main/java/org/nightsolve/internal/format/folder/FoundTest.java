package org.nightsolve.internal.format.folder;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Hashed;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Unmarked;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.catalog.ProblemHints;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.problem.Resolver;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Subject;
import org.nightsolve.internal.row.TestFolder;
import org.nightsolve.internal.row.Unchecked;

/**
 * An input and perhaps its answer file, as a walk finds them. It gets rows in the results.
 *
 * @param path how reports name it
 * @param evidence for guessing its problem, if nothing names that
 * @param invalid why it cannot be used, where that is plain without reading it
 * @param entry null for a folder, archive or {@code testset.toml} that is {@code invalid}
 * @param answerPlace where its answer may be saved, if it has none and the walk was asked for that
 */
public record FoundTest(
    String path,
    Content input,
    @Nullable AnswerFile answer,
    ProblemHints hints,
    Evidence evidence,
    Testset testset,
    @Nullable InvalidInputException invalid,
    @Nullable Entry entry,
    @Nullable AnswerPlace answerPlace) {

  /** The file that holds the expected output. */
  public record AnswerFile(String path, Content content, PairingRule rule) {}

  /** The problems that it is said to be, nearest first. */
  public List<BuiltinProblem> named() {
    return hints.named();
  }

  public TestFolder folder() {
    return testset.folder();
  }

  public boolean hasFault(ErrorCode code) {
    return invalid != null && invalid.code() == code;
  }

  /** The test with its settings resolved, for running programs on it. */
  public TestCase resolved(Resolver resolver) {
    return new TestCase(
        path,
        path,
        new Hashed(new Unmarked(input)),
        answer == null
            ? null
            : new TestCase.AnswerFile(answer.path, new Hashed(new Unmarked(answer.content))),
        resolver.resolve(testset.settings()));
  }

  public boolean isFile() {
    return entry != null;
  }

  /** Its result, if it is not checked. */
  public FileResult setAside(String reason) {
    boolean looksLikeTest = answer != null || PathParts.isNumbered(path);
    return FileResult.setAside(
        path,
        folder(),
        new Subject.SetAside(
            reason, looksLikeTest ? Unchecked.Kind.TEST : Unchecked.Kind.MAYBE_TEST, input));
  }
}
