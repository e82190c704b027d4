package org.nightsolve.internal.format.folder;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.List;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.builtin.catalog.ProblemHints;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.Gzip;
import org.nightsolve.internal.format.folder.TestNames.Role;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;

/** Tells a walk's visitor what each file is: a test case, a fault, or something to skip. */
record TestCases(Walk.Visitor visitor, boolean skipsOrphans) {
  void visit(Folder folder, ListedFile file, String path) {
    IOException failure = file.entry.failure();
    if (folder.brokenOnPurpose) {
      for (Entry skipped :
          file.answer == null ? List.of(file.entry) : List.of(file.entry, file.answer.entry)) {
        visitor.skipped(skipped.path(), "in a folder of tests that are broken on purpose");
      }
    } else if (failure instanceof AccessDeniedException || failure instanceof BadArchiveException) {
      // What cannot even be examined may be a folder of instances.
      refuse(folder, file.entry, failure);
    } else if (file.isInstance()) {
      visitor.testCase(
          failure == null
              ? testCase(folder, file, path)
              : invalid(folder, file, InvalidInputException.unreadable(failure)));
    } else if (file.isSpare) {
      visitor.skipped(path, "its instance has another answer file");
    } else if (file.role == Role.ANSWER && !skipsOrphans) {
      String reason = "the name marks an answer file, but no instance goes with it";
      visitor.testCase(
          invalid(
              folder,
              file,
              new InvalidInputException(
                  ErrorCode.ORPHAN_ANSWER,
                  folder.advice == null ? reason : reason + "; " + folder.advice)));
    } else {
      visitor.skipped(path, reasonToSkip(file));
    }
  }

  private static String reasonToSkip(ListedFile file) {
    if (file.role == Role.ANSWER) {
      return "an answer file, which this command does not read";
    } else if (file.entry.failure() != null) {
      return "a link that leads nowhere";
    }
    return file.isGzipped() && TestNames.roleOf(file.name()) != Role.OTHER
        ? "it is there unpacked too"
        : "not the name of an instance";
  }

  private TestCase testCase(Folder folder, ListedFile file, String path) {
    ListedFile answer = file.answer;
    return new TestCase(
        path,
        content(file),
        answer == null
            ? null
            : new TestCase.AnswerFile(answer.entry.path(), content(answer), file.rule),
        folder.hints.below(file.name()),
        folder.settings,
        null,
        true,
        folder.newAnswers != null && answer == null ? folder.newAnswers.placeFor(file) : null);
  }

  private static Content content(ListedFile file) {
    return file.isGzipped() ? Gzip.unzipped(file.entry.content()) : file.entry.content();
  }

  private static TestCase invalid(Folder folder, ListedFile file, InvalidInputException cause) {
    return new TestCase(
        file.entry.path(),
        file.entry.content(),
        null,
        folder.hints.below(file.name()),
        folder.settings,
        cause,
        true,
        null);
  }

  /** Reports a folder or an archive whose tests cannot be had. */
  void refuse(Folder folder, Entry entry, IOException cause) {
    refuse(
        folder,
        entry.path().isEmpty() ? "." : entry.path(),
        folder.hints.below(entry.readableName()),
        InvalidInputException.unreadable(cause));
  }

  void refuse(Folder folder, Settings.Fault fault) {
    refuse(folder, fault.path(), folder.hints, fault.cause());
  }

  private void refuse(Folder folder, String path, ProblemHints hints, InvalidInputException cause) {
    visitor.testCase(
        new TestCase(
            path, Content.of(new byte[0]), null, hints, folder.settings, cause, false, null));
  }
}
