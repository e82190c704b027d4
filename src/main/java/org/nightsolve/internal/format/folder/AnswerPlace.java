package org.nightsolve.internal.format.folder;

import java.nio.file.Path;

/** Where a new answer file belongs, or why there must be none. */
public sealed interface AnswerPlace {
  /** A later run will pair this file with its instance, and with no other. */
  record At(Path file) implements AnswerPlace {}

  /** Writing one would fail, or would mislead a later run. */
  record Refused(String reason) implements AnswerPlace {}
}
