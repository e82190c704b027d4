package org.nightsolve.internal.testset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.catalog.Catalog;
import org.nightsolve.internal.catalog.ProblemHints;
import org.nightsolve.internal.model.ProblemBy;
import org.nightsolve.internal.text.Printable;

/** A folder that the walk is in, with what it inherits from those above it. */
final class Folder {
  final Listing listing;
  final Settings settings;
  final ProblemHints hints;

  /** Whether {@code --include} names it or a folder above it, or is not in use. */
  final boolean included;

  /** Whether it is, or is below, a package's folder of tests that must be refused. */
  final boolean brokenOnPurpose;

  /** What to tell of its answer files, if it was given apart from its partner. */
  final @Nullable String advice;

  /** The same folder as a run sees it that is given everything around it. Only for new answers. */
  private final @Nullable Listing wider;

  private @Nullable Set<String> sharedStems;
  private int position;

  private Folder(
      Listing listing,
      Settings settings,
      ProblemHints hints,
      boolean included,
      boolean brokenOnPurpose,
      @Nullable String advice,
      @Nullable Listing wider) {
    this.listing = listing;
    this.settings = settings;
    this.hints = hints(settings, hints, listing.folder());
    this.included = included;
    this.brokenOnPurpose = brokenOnPurpose;
    this.advice = advice;
    this.wider = wider;
  }

  static Folder root(
      Listing listing,
      Settings above,
      ProblemHints given,
      boolean included,
      @Nullable Listing wider) {
    return new Folder(
        listing,
        above.below(listing.folder(), listing.testsetFile()),
        given,
        included,
        false,
        null,
        wider);
  }

  Folder enter(Entry subfolder, Inputs.Node node, boolean isIncluded) {
    Listing inner = listing.enter(subfolder, node);
    String parted =
        listing.isPartedFromPartner(subfolder)
            ? "folders of inputs and outputs are paired only below one input; give "
                + Printable.escape(String.valueOf(listing.folder().file()))
                + " as the input"
            : advice;
    return new Folder(
        inner,
        settings.below(subfolder, inner.testsetFile()),
        hints,
        isIncluded,
        !node.given
            && (brokenOnPurpose
                || (listing.isWhole() && FileNames.isBrokenOnPurpose(subfolder.name()))),
        parted,
        wider == null ? null : wider.enter(subfolder, Inputs.Node.NONE));
  }

  private static ProblemHints hints(Settings settings, ProblemHints above, Entry folder) {
    String problem = settings.problem();
    if (problem == null || above.namedBy() == ProblemBy.OPTION) {
      return above.below(folder.readableName());
    }
    return problem.equals(TestsetFile.OTHER_PROBLEM)
        ? ProblemHints.OTHER
        : ProblemHints.of(Catalog.byId(problem), ProblemBy.TESTSET);
  }

  /** The next entry in path order, or null after the last. */
  @Nullable ListedFile next() {
    return position < listing.files().size() ? listing.files().get(position++) : null;
  }

  /** Whether the entry is what some run of nightsolve keeps in its output folder. */
  boolean holdsReports(Entry entry) {
    return entry.isFolder()
        && List.of("runs", "latest", "logs").contains(entry.name())
        && listing.find(".lock") != null
        && listing.find("runs") != null;
  }

  /** Where an instance of this folder that has no answer file may get one. */
  AnswerPlace placeFor(ListedFile instance) {
    Path file = instance.entry.file();
    Listing around = wider == null ? listing : wider;
    ListedFile same = around.find(instance.entry.name());
    if (file == null) {
      return new AnswerPlace.Refused("nightsolve cannot write into an archive; unpack it first");
    } else if (around.partnerFailure() != null) {
      return new AnswerPlace.Refused(
          "the out folder cannot be read: " + Printable.reason(around.partnerFailure()));
    } else if (same != null && same.answer != null) {
      return new AnswerPlace.Refused("it would hide the one in the out folder");
    } else if (sharedStems().contains(FileNames.stem(instance.name()))) {
      return new AnswerPlace.Refused("another instance would take it for its own");
    }
    return new AnswerPlace.At(
        RawName.sibling(file, FileNames.stem(FileNames.unzipped(RawName.of(file))) + ".ans"));
  }

  /**
   * The stems of more than one instance. Beside an instance that only an argument made one, such as
   * {@code case.1}, any file may be another.
   */
  private Set<String> sharedStems() {
    if (sharedStems == null) {
      sharedStems = new HashSet<>();
      List<ListedFile> files = new ArrayList<>(listing.files());
      files.removeIf(
          file ->
              file.entry.isFolder() || (file.role == FileNames.Role.ANSWER && !file.isInstance()));
      files.sort(Comparator.comparing(file -> FileNames.stem(file.name())));
      for (int start = 0, end = 0; start < files.size(); start = end) {
        String stem = FileNames.stem(files.get(start).name());
        int instances = 0;
        boolean unusual = false;
        for (; end < files.size() && FileNames.stem(files.get(end).name()).equals(stem); end++) {
          ListedFile file = files.get(end);
          instances += file.isInstance() ? 1 : 0;
          unusual |= file.isInstance() && FileNames.roleOf(file.name()) != FileNames.Role.INSTANCE;
        }
        if (instances > 1 || (unusual && end - start > 1)) {
          sharedStems.add(stem);
        }
      }
    }
    return sharedStems;
  }
}
