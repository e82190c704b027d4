package org.nightsolve.internal.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a command was given: its arguments, and the Git repositories that hold them. A link or a key
 * is <em>outward</em> if it leads out of these, or through a hidden name such as {@code .git}.
 * Whoever made it may mean to reach a file of the user's.
 */
public final class Boundary {
  static final String LEADS_OUT =
      "leads out of the inputs and their Git repository, or to a hidden file";

  /** Completes a message of the form "the file is ...". */
  public static final String OUTWARD = "a link that " + LEADS_OUT;

  static final Boundary NOTHING = new Boundary(List.of());

  private final Set<Path> roots = new HashSet<>();

  Boundary(Collection<String> realArguments) {
    for (String argument : realArguments) {
      Path repository = Path.of(argument);
      roots.add(repository);
      while (repository != null && !Files.exists(repository.resolve(".git"))) {
        repository = repository.getParent();
      }
      if (repository != null) {
        roots.add(repository);
      }
    }
  }

  /**
   * Whether a file lies inside once all links are followed. One that is not there leads nowhere,
   * and so not outward.
   */
  public boolean holds(Path file) {
    Path real;
    try {
      real = file.toRealPath();
    } catch (IOException e) {
      return true;
    }
    for (Path at = real; !roots.contains(at); at = at.getParent()) {
      if (at.getParent() == null || at.getFileName().toString().startsWith(".")) {
        return false;
      }
    }
    return true;
  }
}
