package org.nightsolve.internal.format.folder;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.files.Boundary;
import org.nightsolve.internal.files.DiskEntry;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.FileNames;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.RawName;

/** How a folder would be paired if the folders above it had been given as the input. */
final class Surroundings {
  /** That wider listing; null if it is the same as this run's. */
  private final @Nullable Listing wider;

  private final @Nullable IOException partnerFailure;
  private final Set<String> sharedStems = new HashSet<>();

  private Surroundings(Listing listing, @Nullable Listing wider) {
    this.wider = wider;
    this.partnerFailure = (wider == null ? listing : wider).partnerFailure();
    noteSharedStems(new ArrayList<>(listing.files()));
  }

  /**
   * The folder above an input such as {@code in}, if it has a partner such as {@code out} that no
   * input covers.
   */
  static @Nullable Path aboveLonePartner(Inputs inputs, Path reports) {
    for (Entry input : inputs.entries()) {
      for (Path at = Objects.requireNonNull(input.file());
          at.getParent() != null;
          at = at.getParent()) {
        AnswerNames.Side own = AnswerNames.sideOf(at.getFileName().toString());
        File[] beside =
            own == null || own.holdsAnswers()
                ? null
                : at.getParent().toFile().listFiles(File::isDirectory);
        for (File other : beside == null ? new File[0] : beside) {
          AnswerNames.Side side = AnswerNames.sideOf(other.getName());
          if (side != null
              && side.holdsAnswers()
              && side.rest().equals(Objects.requireNonNull(own).rest())
              && !reports.toAbsolutePath().normalize().startsWith(other.toPath())) {
            return at.getParent();
          }
        }
      }
    }
    return null;
  }

  /** A later run may be given the folder above an {@code in}, and find answers in {@code out}. */
  static Surroundings atRoot(Listing listing, Path root, Predicate<Entry> passedOver) {
    Path top = root;
    for (Path at = root; at.getParent() != null; at = at.getParent()) {
      top = AnswerNames.sideOf(at.getFileName().toString()) == null ? top : at.getParent();
    }
    if (top.equals(root) && listing.isWhole()) {
      return new Surroundings(listing, null);
    }
    Listing wider = Listing.of(DiskEntry.root(top), Inputs.Node.NONE, true, passedOver);
    for (int i = top.getNameCount(); i < root.getNameCount(); i++) {
      top = top.resolve(root.getName(i));
      wider = wider.enter(DiskEntry.of(wider.folder(), top, false).orElseThrow(), Inputs.Node.NONE);
    }
    return new Surroundings(listing, wider);
  }

  Surroundings enter(Listing subfolder) {
    return new Surroundings(
        subfolder, wider == null ? null : wider.enter(subfolder.folder(), Inputs.Node.NONE));
  }

  /** Whether an instance that has no answer file would have one. */
  boolean answers(ListedFile instance) {
    ListedFile same = wider == null ? null : wider.find(instance.entry.name());
    return same != null && same.answer != null;
  }

  /** For an instance of the folder that has no answer file. */
  AnswerPlace placeFor(ListedFile instance) {
    Path file = instance.entry.file();
    if (file == null) {
      return new AnswerPlace.Refused("nightsolve cannot write into an archive; unpack it first");
    } else if (!instance.entry.boundary().holds(file.resolveSibling(""))
        && !instance.entry.isInput()) {
      return new AnswerPlace.Refused("its folder is reached by " + Boundary.OUTWARD);
    } else if (partnerFailure != null) {
      return new AnswerPlace.Refused(
          "the out folder cannot be read: " + Printable.reason(partnerFailure));
    } else if (answers(instance)) {
      return new AnswerPlace.Refused("it would hide the one in the out folder");
    } else if (sharedStems.contains(stemOf(instance))) {
      return new AnswerPlace.Refused("another test would take it for its own");
    }
    return new AnswerPlace.At(
        RawName.sibling(file, PathParts.stem(FileNames.unzipped(RawName.of(file))) + ".ans"));
  }

  /**
   * Finds the stems of more than one instance. Beside an instance that only an argument made one,
   * such as {@code case.1}, any file may be another.
   */
  private void noteSharedStems(List<ListedFile> files) {
    files.removeIf(
        file ->
            file.entry.isFolder() || (file.role == TestNames.Role.ANSWER && !file.isInstance()));
    files.sort(Comparator.comparing(Surroundings::stemOf, PathOrder::compareNames));
    for (int start = 0, end = 0; start < files.size(); start = end) {
      String stem = stemOf(files.get(start));
      int instances = 0;
      boolean unusual = false;
      for (; end < files.size() && stemOf(files.get(end)).equals(stem); end++) {
        ListedFile file = files.get(end);
        instances += file.isInstance() ? 1 : 0;
        unusual |= file.isInstance() && TestNames.roleOf(file.name()) != TestNames.Role.INSTANCE;
      }
      if (instances > 1 || (unusual && end - start > 1)) {
        sharedStems.add(stem);
      }
    }
  }

  private static String stemOf(ListedFile file) {
    return PathParts.stem(file.name());
  }
}
