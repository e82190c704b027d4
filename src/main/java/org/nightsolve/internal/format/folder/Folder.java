package org.nightsolve.internal.format.folder;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.builtin.catalog.ProblemHints;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.FileNames;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.row.ProblemBy;

/** A folder that the walk is in, with what it inherits from those above it. */
final class Folder {
  private static final List<String> REPORT_FOLDERS = List.of("runs", "latest", "logs", "history");

  final Listing listing;
  final Testset testset;
  final ProblemHints hints;

  /** Whether {@code --include} names it or a folder above it, or is not in use. */
  final boolean included;

  /** Whether it is, or is below, a package's folder of tests that must be refused. */
  final boolean brokenOnPurpose;

  /** What to tell of its answer files, if it was given apart from its partner. */
  final @Nullable String advice;

  /**
   * What lies around the inputs, if that may hold answers or the walk was asked where new ones may
   * go.
   */
  final @Nullable Surroundings surroundings;

  final Evidence evidence;

  private final PathFilter filter;

  private final boolean isOutputFolder;
  private final Queue<ListedFile> ahead;

  private Folder(
      Listing listing,
      Testset above,
      ProblemHints hintsAbove,
      boolean included,
      boolean brokenOnPurpose,
      @Nullable String advice,
      @Nullable Surroundings surroundings,
      PathFilter filter) {
    ListedFile file = listing.find(FileNames.TESTSET);
    this.listing = listing;
    this.testset = above.below(listing.folder(), file == null ? null : file.entry);
    this.hints = hints(testset, hintsAbove, listing.folder());
    this.included = included;
    this.brokenOnPurpose = brokenOnPurpose;
    this.advice = advice;
    this.surroundings = surroundings;
    this.filter = filter;
    this.evidence =
        hints.namedBy() == ProblemBy.CONTENT
                || (hints.namedBy() == ProblemBy.PATH && testset.readsPrograms())
            ? Evidence.of(listing.tests(filter), hints)
            : Evidence.NONE;
    this.isOutputFolder = listing.find(".lock") != null && listing.find("runs") != null;
    // The memory of a huge folder is freed as the walk goes through it.
    this.ahead = new ArrayDeque<>(listing.files());
    listing.files().clear();
  }

  static Folder root(
      Listing listing,
      Testset above,
      ProblemHints given,
      boolean included,
      @Nullable Surroundings surroundings,
      PathFilter filter) {
    return new Folder(listing, above, given, included, false, null, surroundings, filter);
  }

  Folder enter(Entry subfolder, Inputs.Node node, boolean isIncluded) {
    Listing inner = listing.enter(subfolder, node);
    String parted =
        listing.isPartedFromPartner(subfolder)
            ? adviceToGive(Objects.requireNonNull(listing.folder().file()))
            : advice;
    return new Folder(
        inner,
        testset,
        hints,
        isIncluded,
        !node.given
            && (brokenOnPurpose
                || (listing.isWhole() && TestNames.isBrokenOnPurpose(subfolder.name()))),
        parted,
        surroundings == null ? null : surroundings.enter(inner),
        filter);
  }

  static String adviceToGive(Path above) {
    return "folders of inputs and outputs are paired only below one input; give "
        + Printable.escape(above.toString())
        + " as the input";
  }

  private static ProblemHints hints(Testset testset, ProblemHints above, Entry folder) {
    String problem = testset.problem();
    if (problem == null || above.namedBy() == ProblemBy.OPTION) {
      return above.below(folder.readableName());
    }
    return problem.equals(TestsetFile.OTHER_PROBLEM)
        ? ProblemHints.OTHER
        : ProblemHints.of(Catalog.byId(problem), ProblemBy.TESTSET);
  }

  /** The entry after the present one, which stays the next. */
  @Nullable ListedFile peek() {
    return ahead.peek();
  }

  /** The next entry in path order, or null after the last. */
  @Nullable ListedFile next() {
    return ahead.poll();
  }

  /** Whether the entry is what some run of nightsolve keeps in its output folder. */
  boolean holdsReports(Entry entry) {
    return isOutputFolder && entry.isFolder() && REPORT_FOLDERS.contains(entry.name());
  }

  /** Leaves the rest of its entries unvisited. */
  void skipAll() {
    ahead.clear();
  }
}
