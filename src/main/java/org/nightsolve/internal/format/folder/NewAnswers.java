package org.nightsolve.internal.format.folder;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.files.DiskEntry;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.FileNames;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.RawName;

/** Says where the instances of one folder may get an answer file, by how they were paired. */
final class NewAnswers {
  /** The folder as a run pairs it that is given everything around it, if this one is not. */
  private final @Nullable Listing wider;

  private final @Nullable IOException partnerFailure;
  private final Set<String> sharedStems = new HashSet<>();

  private NewAnswers(Listing listing, @Nullable Listing wider) {
    this.wider = wider;
    this.partnerFailure = (wider == null ? listing : wider).partnerFailure();
    noteSharedStems(new ArrayList<>(listing.files()));
  }

  /** A later run may be given the folder above an {@code in}, and find answers in {@code out}. */
  static NewAnswers atRoot(Listing listing, Path root, Predicate<Entry> passedOver) {
    Path top = root;
    for (Path at = root; at.getParent() != null; at = at.getParent()) {
      top = AnswerNames.sideOf(at.getFileName().toString()) == null ? top : at.getParent();
    }
    if (top.equals(root) && listing.isWhole()) {
      return new NewAnswers(listing, null);
    }
    Listing wider = Listing.of(DiskEntry.root(top, false), Inputs.Node.NONE, true, passedOver);
    for (int i = top.getNameCount(); i < root.getNameCount(); i++) {
      top = top.resolve(root.getName(i));
      wider = wider.enter(DiskEntry.of(wider.folder(), top, false).orElseThrow(), Inputs.Node.NONE);
    }
    return new NewAnswers(listing, wider);
  }

  NewAnswers enter(Listing subfolder) {
    return new NewAnswers(
        subfolder, wider == null ? null : wider.enter(subfolder.folder(), Inputs.Node.NONE));
  }

  /** For an instance of the folder that has no answer file. */
  AnswerPlace placeFor(ListedFile instance) {
    Path file = instance.entry.file();
    ListedFile same = wider == null ? null : wider.find(instance.entry.name());
    if (file == null) {
      return new AnswerPlace.Refused("nightsolve cannot write into an archive; unpack it first");
    } else if (partnerFailure != null) {
      return new AnswerPlace.Refused(
          "the out folder cannot be read: " + Printable.reason(partnerFailure));
    } else if (same != null && same.answer != null) {
      return new AnswerPlace.Refused("it would hide the one in the out folder");
    } else if (sharedStems.contains(stemOf(instance))) {
      return new AnswerPlace.Refused("another instance would take it for its own");
    }
    return new AnswerPlace.At(
        RawName.sibling(file, FileNames.stem(FileNames.unzipped(RawName.of(file))) + ".ans"));
  }

  /**
   * Finds the stems of more than one instance. Beside an instance that only an argument made one,
   * such as {@code case.1}, any file may be another.
   */
  private void noteSharedStems(List<ListedFile> files) {
    files.removeIf(
        file ->
            file.entry.isFolder() || (file.role == TestNames.Role.ANSWER && !file.isInstance()));
    files.sort(Comparator.comparing(NewAnswers::stemOf, PathOrder::compareNames));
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
    return FileNames.stem(file.name());
  }
}
