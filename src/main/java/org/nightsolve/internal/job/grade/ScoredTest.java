package org.nightsolve.internal.job.grade;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.format.folder.Settings;
import org.nightsolve.internal.row.TestFolder;

/**
 * A test that can be read and has an answer file.
 *
 * @param sampleInput the start of the input, only if students may see this test
 * @param points the folders with points that it counts towards
 */
record ScoredTest(
    String path,
    String answerPath,
    TestFolder folder,
    Content input,
    Content answer,
    String inputHash,
    String answerHash,
    long answerBytes,
    @Nullable String sampleInput,
    List<Settings.Points> points) {

  boolean isSample() {
    return sampleInput != null;
  }
}
