package org.nightsolve.internal.format.folder;

import java.io.IOException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Names;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.FileNames;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.format.folder.TestNames.Role;

/** One folder on the walk, listed and paired, with the help of its partners' listings. */
final class Listing {
  /**
   * One of a set of paired folders, such as {@code in} and {@code out}, or {@code in/a} and {@code
   * out/a}.
   */
  private record Partner(Entry folder, AnswerNames.Side side) {}

  private final Entry folder;
  private final Inputs.Node node;
  private final boolean whole;
  private final AnswerNames.@Nullable Side side;
  private final Predicate<Entry> passedOver;

  /** In path order, without the files that were claimed as answers. */
  private final List<ListedFile> files = new ArrayList<>();

  /** The partners' subfolders, by folded name. */
  private final Map<String, List<Partner>> mirrored = new HashMap<>();

  /** The subfolders that are named for input or output, by the rest of their names. */
  private final Map<String, List<Partner>> sided = new HashMap<>();

  /** The tests of the folders that it holds the answers to, if it holds any that nothing claims. */
  private List<ListedFile> partnersTests = List.of();

  private @Nullable IOException failure;
  private @Nullable IOException partnerFailure;

  private Listing(
      Entry folder,
      Inputs.Node node,
      boolean whole,
      AnswerNames.@Nullable Side side,
      List<Partner> partners,
      Predicate<Entry> passedOver) {
    this.folder = folder;
    this.node = node;
    this.whole = whole;
    this.side = side;
    this.passedOver = passedOver;
    try {
      list(partners);
    } catch (IOException e) {
      failure = e;
    }
  }

  /**
   * Lists the folder that a walk starts from.
   *
   * @param whole whether all of it is wanted, rather than what lies on the way to the node's inputs
   * @param passedOver the folders to leave out, here and below
   */
  static Listing of(Entry folder, Inputs.Node node, boolean whole, Predicate<Entry> passedOver) {
    return new Listing(folder, node, whole, null, List.of(), passedOver);
  }

  /** Lists a subfolder, or an archive that was opened as one. */
  Listing enter(Entry subfolder, Inputs.Node subnode) {
    List<Partner> partners =
        whole && !holdsOnlyAnswers(side) ? partnersBeside(subfolder) : List.of();
    AnswerNames.Side own = partners.isEmpty() ? side : AnswerNames.sideOf(subfolder.readableName());
    if (partners.isEmpty() && !mirrored.isEmpty()) {
      partners = mirrored.getOrDefault(Names.folded(subfolder.readableName()), List.of());
    }
    return new Listing(subfolder, subnode, whole || subnode.given, own, partners, passedOver);
  }

  /** The folders beside a subfolder that it is paired with by name, if both sides are there. */
  private List<Partner> partnersBeside(Entry subfolder) {
    AnswerNames.Side own = sided.isEmpty() ? null : AnswerNames.sideOf(subfolder.readableName());
    if (own == null) {
      return List.of();
    }
    List<Partner> others =
        sided.getOrDefault(own.rest(), List.of()).stream()
            .filter(other -> !other.folder().name().equals(subfolder.name()))
            .toList();
    return others.stream().anyMatch(other -> other.side().holdsAnswers() != own.holdsAnswers())
        ? others
        : List.of();
  }

  /** Whether a subfolder and its partner were given as two inputs, which leaves them unpaired. */
  boolean isPartedFromPartner(Entry subfolder) {
    return !whole
        && node.child(subfolder).given
        && partnersBeside(subfolder).stream().anyMatch(other -> node.child(other.folder()).given);
  }

  private void list(List<Partner> partners) throws IOException {
    List<Entry> entries = whole ? folder.children() : node.list(folder);
    List<Pairing.Folder> paired = new ArrayList<>();
    paired.add(new Pairing.Folder(assignRoles(entries, node, side, files, this::noteSide), side));
    for (Partner partner : partners) {
      try {
        Consumer<Entry> mirror =
            subfolder ->
                mirrored
                    .computeIfAbsent(
                        Names.folded(subfolder.readableName()), name -> new ArrayList<>(1))
                    .add(new Partner(subfolder, partner.side()));
        paired.add(
            new Pairing.Folder(
                assignRoles(
                    partner.folder().children(),
                    Inputs.Node.NONE,
                    partner.side(),
                    new ArrayList<>(),
                    mirror),
                partner.side()));
      } catch (IOException e) {
        // The walk reports that folder when it gets to it.
        partnerFailure = e;
      }
    }
    // Each of the folders must come to the same pairs, whichever is being walked.
    paired.sort(
        Comparator.comparing(
            each -> each.files().isEmpty() ? "" : each.files().get(0).entry.path(),
            PathOrder::compare));
    Pairing.pair(paired);
    files.removeIf(ListedFile::isClaimed);
    if (side != null
        && side.holdsAnswers()
        && files.stream().anyMatch(file -> file.role == Role.ANSWER)) {
      partnersTests =
          paired.stream()
              .flatMap(each -> each.files().stream())
              .filter(ListedFile::isInstance)
              .toList();
    }
  }

  /** Gives every entry its role, adds it to {@code all}, and returns those that can be paired. */
  private List<ListedFile> assignRoles(
      List<Entry> entries,
      Inputs.Node inputs,
      AnswerNames.@Nullable Side place,
      List<ListedFile> all,
      Consumer<Entry> subfolders) {
    List<ListedFile> pairable = new ArrayList<>(entries.size());
    for (Entry entry : entries) {
      ListedFile file = new ListedFile(entry, Role.OTHER);
      if (entry.isFolder()) {
        if (passedOver.test(entry)) {
          continue;
        }
        subfolders.accept(entry);
      } else if (!entry.isArchive()
          && !entry.name().equals(FileNames.TESTSET)
          && !(file.isGzipped()
              && indexOf(entries, FileNames.unzipped(entry.name()), Entry::name) >= 0)) {
        Role role =
            inputs.child(entry).given
                ? TestNames.roleOfArgument(file.name())
                : TestNames.roleOf(file.name());
        file.role = role == Role.INSTANCE && holdsOnlyAnswers(place) ? Role.ANSWER : role;
        pairable.add(file);
      }
      all.add(file);
    }
    return pairable;
  }

  private void noteSide(Entry subfolder) {
    AnswerNames.Side named =
        subfolder.isHidden() ? null : AnswerNames.sideOf(subfolder.readableName());
    if (named != null) {
      sided
          .computeIfAbsent(named.rest(), rest -> new ArrayList<>(2))
          .add(new Partner(subfolder, named));
    }
  }

  /** True for {@code out}, and false for {@code zoom_out}, which may be a group of tests. */
  private static boolean holdsOnlyAnswers(AnswerNames.@Nullable Side side) {
    return side != null && side.holdsAnswers() && side.rest().isEmpty();
  }

  Entry folder() {
    return folder;
  }

  boolean isWhole() {
    return whole;
  }

  List<ListedFile> files() {
    return files;
  }

  /** The tests that show which problem this folder's files are of. */
  List<ListedFile> tests(PathFilter filter) {
    return (partnersTests.isEmpty() ? files : partnersTests)
        .stream()
            .filter(
                file ->
                    file.isInstance()
                        && (filter.excludeGlobs().isEmpty()
                            || !filter.excludesItself(file.entry.path())))
            .toList();
  }

  /** Where an entry stands among the inputs. */
  Inputs.Node nodeOf(Entry entry) {
    return node.child(entry);
  }

  /** Whether the walk takes in this entry. */
  boolean covers(Entry entry) {
    return (whole && !entry.isHidden()) || !node.child(entry).equals(Inputs.Node.NONE);
  }

  @Nullable ListedFile find(String name) {
    int index = indexOf(files, name, file -> file.entry.name());
    return index < 0 ? null : files.get(index);
  }

  /** Why the folder could not be listed. */
  @Nullable IOException failure() {
    return failure;
  }

  /** Why a folder that is paired with it could not be listed. */
  @Nullable IOException partnerFailure() {
    return partnerFailure;
  }

  private static <T> int indexOf(List<T> sorted, String name, Function<T, String> nameOf) {
    List<String> names =
        new AbstractList<>() {
          @Override
          public String get(int index) {
            return nameOf.apply(sorted.get(index));
          }

          @Override
          public int size() {
            return sorted.size();
          }
        };
    return Collections.binarySearch(names, name, PathOrder::compareNames);
  }
}
