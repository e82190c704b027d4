package org.nightsolve.internal.job.verify;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.files.DiskEntry;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.format.icpc.PackageReader;

/**
 * The submissions and tests that arguments name inside their packages. A package that is given
 * whole has none.
 */
public final class Focus {
  private final List<Path> packages = new ArrayList<>();
  private final Map<Path, Parts> parts = new HashMap<>();

  /**
   * Paths from a package's folder, of files or of folders above them. Without any of a kind, all of
   * that kind count.
   */
  record Parts(List<String> submissions, List<String> tests) {
    static final Parts ALL = new Parts(List.of(), List.of());

    boolean isAll() {
      return submissions.isEmpty() && tests.isEmpty();
    }

    boolean hasSubmission(String path) {
      return submissions.isEmpty()
          || submissions.stream()
              .anyMatch(
                  named -> (path + "/").startsWith(named + "/") || named.startsWith(path + "/"));
    }

    boolean hasTest(String path) {
      return tests.isEmpty()
          || tests.stream()
              .anyMatch(
                  named ->
                      (path + "/").startsWith(named + "/")
                          || withoutEnding(path).equals(withoutEnding(named)));
    }

    private static String withoutEnding(String path) {
      return path.replaceFirst("\\.(in|ans|out|yaml)$", "");
    }
  }

  public Focus(List<Path> arguments) {
    Set<Path> whole = new HashSet<>();
    for (Path argument : arguments) {
      Path path = argument.toAbsolutePath().normalize();
      Path folder = Files.exists(path) ? packageAround(path) : null;
      packages.add(folder == null ? argument : folder);
      if (folder == null) {
        whole.add(path);
      } else {
        Parts named =
            parts.computeIfAbsent(
                folder, unused -> new Parts(new ArrayList<>(), new ArrayList<>()));
        Path inside = folder.relativize(path);
        (inside.startsWith("data") ? named.tests : named.submissions).add(inside.toString());
      }
    }
    parts.keySet().removeIf(folder -> whole.stream().anyMatch(folder::startsWith));
  }

  private static @Nullable Path packageAround(Path path) {
    for (Path at = path; at.getParent() != null; at = at.getParent()) {
      if (Files.isDirectory(at) && PackageReader.isPackage(DiskEntry.root(at))) {
        return null;
      } else if ((at.endsWith("submissions") || at.endsWith("data"))
          && PackageReader.isPackage(DiskEntry.root(at.getParent()))) {
        return at.getParent();
      }
    }
    return null;
  }

  /** The arguments, each part replaced by its package. */
  List<Path> packages() {
    return packages;
  }

  Parts of(Entry folder) {
    return folder.file() == null ? Parts.ALL : parts.getOrDefault(folder.file(), Parts.ALL);
  }

  /** Whether a file is in a package of which it is no named part. */
  boolean leavesOut(Path file) {
    return parts.entrySet().stream()
        .filter(named -> file.startsWith(named.getKey()))
        .anyMatch(
            named -> {
              String path = named.getKey().relativize(file).toString();
              return path.startsWith("data/")
                  ? named.getValue().tests.isEmpty() || !named.getValue().hasTest(path)
                  : !named.getValue().hasSubmission(path);
            });
  }
}
