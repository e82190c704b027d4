package org.nightsolve.internal.testset;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.io.Content;
import org.nightsolve.internal.model.TestFolder;
import org.nightsolve.internal.parse.InvalidInputException;
import org.nightsolve.internal.problem.Problem;

/**
 * An input and perhaps its answer file. It gets rows in the results.
 *
 * @param path how reports name it
 * @param named the problems that its path names, nearest first
 * @param invalid why it cannot be used, where that is plain without reading it
 */
public record TestCase(
    String path,
    Content input,
    @Nullable AnswerFile answer,
    List<Problem> named,
    TestFolder folder,
    @Nullable InvalidInputException invalid) {

  /** The file that holds the expected output. */
  public record AnswerFile(String path, Content content) {}
}
