package org.nightsolve.internal.testset;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.nightsolve.internal.model.PathOrder;

/** Lists one folder's regular files and folders, in natural order and under distinct names. */
final class Listing {
  private Listing() {}

  /** For a folder that is not on the walk, and so has no reported path. */
  static List<Listed> of(Path folder) throws IOException {
    return of(new Listed(folder, "", "", true, 0, null, null));
  }

  static List<Listed> of(Listed folder) throws IOException {
    List<Path> files = new ArrayList<>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder.file())) {
      for (Path file : stream) {
        files.add(file);
      }
    } catch (DirectoryIteratorException e) {
      throw e.getCause();
    }
    return of(folder, files);
  }

  static List<Listed> of(Listed folder, Collection<Path> files) {
    List<Listed> entries = new ArrayList<>(files.size());
    Set<String> escapedNames = new HashSet<>();
    List<Path> withPercent = new ArrayList<>();
    for (Path file : files) {
      String name = file.getFileName().toString();
      if (name.indexOf('\uFFFD') >= 0) {
        name = RawName.shown(RawName.of(file));
        name =
            escapedNames.add(name) ? name : unused(RawName.shown(RawName.of(file)), escapedNames);
      } else if (name.indexOf('%') >= 0) {
        withPercent.add(file);
        continue;
      }
      examine(file, folder.pathOf(name), name).ifPresent(entries::add);
    }
    // A name that really holds "%FF" gives way to one that holds that byte.
    withPercent.sort(null);
    for (Path file : withPercent) {
      String name = unused(file.getFileName().toString(), escapedNames);
      examine(file, folder.pathOf(name), name).ifPresent(entries::add);
    }
    entries.sort((a, b) -> PathOrder.compareNames(a.name(), b.name()));
    return entries;
  }

  /** Empty for what is neither a regular file nor a folder. */
  static Optional<Listed> examine(Path file, String path, String name) {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      if (attributes.isOther()) {
        return Optional.empty();
      }
      Object identity =
          attributes.isDirectory()
              ? Objects.requireNonNullElse(attributes.fileKey(), file.toRealPath())
              : null;
      return Optional.of(
          new Listed(
              file, path, name, attributes.isDirectory(), attributes.size(), identity, null));
    } catch (IOException e) {
      return Optional.of(new Listed(file, path, name, false, 0, null, e));
    }
  }

  private static String unused(String name, Set<String> taken) {
    String free = name;
    while (!taken.add(free)) {
      free = free.replace("%", "%25");
    }
    return free;
  }
}
