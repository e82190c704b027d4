package org.nightsolve.internal.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.base.Printable;

/** The folders and files that the user gave, as a tree below the deepest folder that holds them. */
public final class Inputs {
  /** A file or folder that is an input itself, or lies on the way to one. */
  public static final class Node {
    /** A place that no input is at or below. */
    public static final Node NONE = new Node();

    final Map<Path, Node> children = new HashMap<>();
    public boolean given;

    public Node child(Entry entry) {
      return children.isEmpty() ? NONE : children.getOrDefault(entry.file(), NONE);
    }

    /**
     * Lists as little of a folder on the way to inputs as will do. The answer to a file that was
     * given may be anywhere beside it.
     */
    public List<Entry> list(Entry folder) throws IOException {
      List<Entry> entries = new ArrayList<>();
      children.forEach(
          (file, node) -> DiskEntry.of(folder, file, node.given).ifPresent(entries::add));
      if (entries.stream().anyMatch(entry -> !entry.isFolder() && !entry.isArchive())
          && Files.isReadable(Objects.requireNonNull(folder.file()))) {
        List<Entry> listed = folder.children();
        listed.replaceAll(entry -> child(entry).given ? ((DiskEntry) entry).asInput() : entry);
        return listed;
      }
      folder
          .child(FileNames.TESTSET)
          .filter(file -> !children.containsKey(file.file()))
          .ifPresent(entries::add);
      entries.sort(Comparator.comparing(Entry::name, PathOrder::compareNames));
      return entries;
    }
  }

  /** The folder from which reported paths start. */
  public final Path root;

  public final Node tree = new Node();
  private final Set<String> realPaths = new TreeSet<>();

  /** Fails if any input is missing. */
  public Inputs(List<Path> given) {
    List<Path> paths = given.stream().map(this::locate).toList();
    root =
        Folders.common(
            paths.stream().map(path -> Files.isDirectory(path) ? path : path.getParent()).toList());
    for (Path path : paths) {
      Node node = tree;
      Path step = root;
      for (int i = root.getNameCount(); i < path.getNameCount(); i++) {
        step = step.resolve(path.getName(i));
        node = node.children.computeIfAbsent(step, unused -> new Node());
      }
      node.given = true;
    }
  }

  /**
   * The inputs in path order, without those that lie in another. Their paths start from the deepest
   * folder that holds them all; an archive is still a file.
   */
  public List<Entry> entries() {
    List<Entry> found = new ArrayList<>();
    Deque<Map.Entry<Entry, Node>> ahead = new ArrayDeque<>();
    ahead.push(Map.entry(top(), tree));
    while (!ahead.isEmpty()) {
      Map.Entry<Entry, Node> next = ahead.pop();
      if (next.getValue().given) {
        found.add(next.getKey());
      } else {
        next.getValue()
            .children
            .forEach(
                (file, node) ->
                    DiskEntry.of(next.getKey(), file, node.given)
                        .ifPresent(entry -> ahead.push(Map.entry(entry, node))));
      }
    }
    found.sort((a, b) -> PathOrder.compare(a.path(), b.path()));
    return found;
  }

  /** The {@link #root} as an entry. */
  public Entry top() {
    return DiskEntry.root(root, tree.given, new Boundary(realPaths));
  }

  /** Sorted and distinct, so that they identify the inputs however those were spelled. */
  public List<String> realPaths() {
    return List.copyOf(realPaths);
  }

  /** An absolute path that keeps the names of links, since a name may tell the problem. */
  private Path locate(Path input) {
    try {
      Path real = input.toRealPath();
      realPaths.add(real.toString());
      Path plain = input.toAbsolutePath().normalize();
      return Files.exists(plain) && Files.isSameFile(plain, real) ? plain : real;
    } catch (IOException e) {
      throw new CommandException(
          ExitCode.NO_INPUT, "cannot read the input " + input + ": " + Printable.reason(e));
    }
  }
}
