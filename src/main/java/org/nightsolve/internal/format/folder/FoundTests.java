package org.nightsolve.internal.format.folder;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.builtin.catalog.ProblemHints;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.format.folder.TestNames.Role;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Unchecked;

/** Tells a walk's visitor what each file is: a test, a fault, or something to skip. */
final class FoundTests {
  private final Walk.Visitor visitor;
  private final Set<Walk.Option> options;
  private final @Nullable Path abovePartner;
  private @Nullable ListedFile last;

  /**
   * {@code abovePartner} is what should have been given, if an input's answers may lie beside it.
   */
  FoundTests(Walk.Visitor visitor, Set<Walk.Option> options, @Nullable Path abovePartner) {
    this.visitor = visitor;
    this.options = options;
    this.abovePartner = abovePartner;
  }

  void visit(Folder folder, ListedFile file, String path) {
    IOException failure = file.entry.failure();
    if (folder.brokenOnPurpose) {
      for (Entry skipped :
          file.answer == null ? List.of(file.entry) : List.of(file.entry, file.answer.entry)) {
        skip(
            folder,
            skipped.path(),
            "in a folder of tests that are broken on purpose",
            Unchecked.Kind.NO_TEST);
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
      skip(folder, path, "its test has another answer file", Unchecked.Kind.NO_TEST);
    } else if (file.role == Role.ANSWER && !options.contains(Walk.Option.SKIP_ORPHANS)) {
      String reason = "the name marks an answer file, but no test goes with it";
      visitor.testCase(
          invalid(
              folder,
              file,
              new InvalidInputException(
                  ErrorCode.ORPHAN_ANSWER,
                  folder.advice == null ? reason : reason + "; " + folder.advice)));
    } else {
      skip(folder, file, path);
    }
    last = file;
  }

  void skip(Folder folder, String path, String reason, Unchecked.Kind kind) {
    visitor.skipped(new Unchecked(path, reason, folder.testset.folder().owner(), kind));
  }

  private void skip(Folder folder, ListedFile file, String path) {
    Unchecked.Kind kind = Unchecked.Kind.NO_TEST;
    String reason;
    if (file.role == Role.ANSWER) {
      reason = "an answer file, which this command does not read";
    } else if (file.entry.failure() != null) {
      reason = "a link that leads nowhere";
    } else if (file.isGzipped() && TestNames.roleOf(file.name()) != Role.OTHER) {
      reason = "it is there unpacked too";
    } else {
      kind = TestNames.kindOfSkipped(file.name());
      reason =
          kind == Unchecked.Kind.ARCHIVE
              ? "an archive of a kind that cannot be read; unpack it"
              : "not the name of a test, such as 1.in";
    }
    skip(folder, path, reason, kind);
  }

  private FoundTest testCase(Folder folder, ListedFile file, String path) {
    ListedFile answer = file.answer;
    Surroundings around = answer == null ? folder.surroundings : null;
    if (answer == null && !options.contains(Walk.Option.SKIP_ORPHANS)) {
      lookForAnswer(folder, file);
    }
    return new FoundTest(
        path,
        file.content(),
        answer == null
            ? null
            : new FoundTest.AnswerFile(answer.entry.path(), answer.content(), file.rule),
        folder.hints.below(file.name()),
        folder.evidence,
        folder.testset,
        null,
        file.entry,
        around != null && options.contains(Walk.Option.ANSWER_PLACES)
            ? around.placeFor(file)
            : null);
  }

  /** Tells of a file that seems to be a test's answer file, though it is not compared. */
  private void lookForAnswer(Folder folder, ListedFile test) {

    if (abovePartner != null && folder.surroundings != null && folder.surroundings.answers(test)) {
      visitor.advice("./", Folder.adviceToGive(abovePartner));
    }
    for (ListedFile other : new @Nullable ListedFile[] {last, folder.peek()}) {
      if (other != null
          && other.role == Role.OTHER
          && !other.isInstance()
          && !other.entry.isFolder()
          && Objects.equals(other.entry.parent(), test.entry.parent())
          && PathParts.stem(other.name()).equals(PathParts.stem(test.name()))
          && !other.isGzipped()
          && TestNames.kindOfSkipped(other.name()) == Unchecked.Kind.MAYBE_TEST) {
        visitor.advice(
            PathParts.parent(test.entry.path()) + "/",
            "if "
                + other.entry.name()
                + " is the answer to "
                + test.entry.name()
                + ", end its name in .ans; it is not compared now");
      }
    }
  }

  private static FoundTest invalid(Folder folder, ListedFile file, InvalidInputException cause) {
    return new FoundTest(
        file.entry.path(),
        file.entry.content(),
        null,
        folder.hints.below(file.name()),
        folder.evidence,
        folder.testset,
        cause,
        file.entry,
        null);
  }

  /** Reports a folder or an archive whose tests cannot be had. */
  void refuse(Folder folder, Entry entry, IOException cause) {
    refuse(
        folder,
        entry.shownPath(),
        folder.hints.below(entry.readableName()),
        InvalidInputException.unreadable(cause));
  }

  void refuse(Folder folder, Testset.Fault fault) {
    refuse(folder, fault.path(), folder.hints, fault.cause());
  }

  private void refuse(Folder folder, String path, ProblemHints hints, InvalidInputException cause) {
    visitor.testCase(
        new FoundTest(
            path,
            Content.of(new byte[0]),
            null,
            hints,
            Evidence.NONE,
            folder.testset,
            cause,
            null,
            null));
  }
}
