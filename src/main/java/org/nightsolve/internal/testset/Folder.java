package org.nightsolve.internal.testset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.nightsolve.internal.catalog.PathNames;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.testset.FileNames.Role;
import org.nightsolve.internal.text.Names;

/**
 * A folder on the walk, with what it inherits from those above it.
 *
 * @param whole whether it is at or below an input, rather than on the way to one
 * @param named the problems that its path names, nearest first
 * @param answersOnly whether it is, or is below, an {@code out} folder that has an {@code in}
 *     beside it
 * @param partners its counterparts on the other side of such a pair
 */
record Folder(
    Listed entry,
    Inputs.Node node,
    boolean whole,
    List<Problem> named,
    boolean answersOnly,
    List<Listed> partners) {
  /** Lists as little as will do: the answer to a file that was given may be anywhere beside it. */
  List<Listed> list() throws IOException {
    if (whole) {
      return Listing.of(entry);
    }
    Set<Path> wanted = node.children.keySet();
    boolean needsListing =
        !wanted.stream().allMatch(Files::isDirectory) && Files.isReadable(entry.file());
    return needsListing ? Listing.of(entry) : Listing.of(entry, wanted);
  }

  /** Whether the walk takes in this entry of the folder. */
  boolean covers(Listed child) {
    return (whole && !FileNames.isHidden(child.name()))
        || !node.child(child).equals(Inputs.Node.NONE);
  }

  Role roleOf(Listed file) {
    Role role =
        node.child(file).given
            ? FileNames.roleOfArgument(file.name())
            : FileNames.roleOf(file.name());
    return answersOnly && role == Role.INSTANCE ? Role.ANSWER : role;
  }

  /**
   * Steps into a subfolder.
   *
   * @param subfolders all of this folder's that the walk may enter
   * @param partnersEntries what this folder's partners hold
   */
  Folder enter(Listed child, List<Listed> subfolders, List<Listed> partnersEntries) {
    List<Listed> childPartners = List.of();
    boolean startsAnswers = false;
    if (whole && !answersOnly && FileNames.isInFolder(child)) {
      childPartners =
          subfolders.stream().filter(out -> belongTogether(child, out, subfolders)).toList();
    } else if (whole && !answersOnly && FileNames.isOutFolder(child)) {
      childPartners =
          subfolders.stream().filter(in -> belongTogether(in, child, subfolders)).toList();
      startsAnswers = !childPartners.isEmpty();
    }
    if (childPartners.isEmpty()) {
      String name = Names.folded(child.name());
      childPartners =
          partnersEntries.stream()
              .filter(other -> other.isFolder() && Names.folded(other.name()).equals(name))
              .toList();
    }
    Inputs.Node childNode = node.child(child);
    return new Folder(
        child,
        childNode,
        whole || childNode.given,
        PathNames.below(named, child.name()),
        answersOnly || startsAnswers,
        childPartners);
  }

  /**
   * Beside both {@code in} and {@code input}, an out folder serves the one that is spelled like it.
   */
  private static boolean belongTogether(Listed in, Listed out, List<Listed> subfolders) {
    return FileNames.isInFolder(in)
        && FileNames.isOutFolder(out)
        && (FileNames.spelledAlike(in, out)
            || subfolders.stream()
                .noneMatch(
                    other -> FileNames.isInFolder(other) && FileNames.spelledAlike(other, out)));
  }
}
