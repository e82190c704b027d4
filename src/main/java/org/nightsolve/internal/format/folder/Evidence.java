package org.nightsolve.internal.format.folder;

import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.builtin.catalog.ProblemHints;
import org.nightsolve.internal.files.FileBytes;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.ProblemBy;

/**
 * Whether a folder's unnamed tests may be guessed: they may if two of them read whole as towers,
 * boss or atoms. Almost any list of numbers reads as mutalisk, so that shows nothing. The files are
 * read when this is first asked, and only until two are found. Thread-safe.
 */
public final class Evidence {
  public static final Evidence NONE = new Evidence(List.of(), ProblemHints.NONE, 1);

  private static final int OPENING_BYTES = 1 << 16;
  private static final int SMALL_BYTES = 1 << 20;

  private final ProblemHints hints;
  private final List<ListedFile> all;
  private int needed;
  private boolean weighed;
  private @Nullable Boolean bearsOutItsName;

  private Evidence(List<ListedFile> tests, ProblemHints hints, int needed) {
    this.all = tests;
    this.hints = hints;
    this.needed = needed;
  }

  /** For the tests of a folder that has these hints. */
  static Evidence of(List<ListedFile> tests, ProblemHints hints) {
    return new Evidence(tests, hints, 2);
  }

  public synchronized boolean suffices() {
    // Small files first: a large one is read beside the tasks, outside their budget of memory.
    for (boolean small : new boolean[] {true, false}) {
      for (Iterator<ListedFile> tests = all.iterator();
          !weighed && needed > 0 && tests.hasNext(); ) {
        ListedFile test = tests.next();
        if (test.entry.content().size() <= SMALL_BYTES == small
            && isGiven(hints.below(test.name()), test::content)) {
          needed--;
        }
      }
    }
    weighed = true;
    return needed == 0;
  }

  /** Whether the problem that a word in their paths names reads any of the tests. */
  public synchronized boolean bearsOutItsName() {
    if (bearsOutItsName == null) {
      bearsOutItsName =
          all.stream()
              .anyMatch(
                  test -> {
                    ProblemHints named = hints.below(test.name());
                    try {
                      return named.namedBy() == ProblemBy.PATH
                          && !named
                              .read(FileBytes.read(test.content()), Deadline.NONE)
                              .cases()
                              .isEmpty();
                    } catch (InvalidInputException invalid) {
                      return invalid.code() == ErrorCode.TOO_LARGE;
                    }
                  });
    }
    return bearsOutItsName;
  }

  /** Whether one test is evidence, which is enough if it is the run's only one. */
  public static boolean isGivenBy(FoundTest test) {
    return isGiven(test.hints(), test::input);
  }

  private static boolean isGiven(ProblemHints hints, Supplier<Content> test) {
    if (hints.namedBy() != ProblemBy.CONTENT) {
      return false;
    }
    Content content = test.get();
    try (InputStream in = content.open()) {
      return ParsedFile.guess(in.readNBytes((int) Math.min(content.size(), OPENING_BYTES)))
              .filter(problem -> !Catalog.isLastResort(problem))
              .isPresent()
          && hints.told(hints.read(FileBytes.read(content), Deadline.NONE).problem())
              == ProblemBy.CONTENT;
    } catch (IOException e) {
      return false;
    } catch (InvalidInputException invalid) {
      // A file that opens like one of them, and is too large to tell, should get its row.
      return invalid.code() == ErrorCode.TOO_LARGE;
    } catch (OutOfMemoryError e) {
      return true;
    }
  }
}
