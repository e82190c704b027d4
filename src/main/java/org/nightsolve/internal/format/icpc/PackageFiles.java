package org.nightsolve.internal.format.icpc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Hashed;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.exec.Sources;
import org.nightsolve.internal.files.Boundary;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.Subtree;

/** The files of one package. It follows no outward link. */
final class PackageFiles {
  private static final int MAX_TEXT_BYTES = 2 << 20;

  /** A larger file is no source, as no program of that size is built. */
  private static final int MAX_CONSTANTS_BYTES = 64 << 20;

  private static final int MAX_ENTRIES = 1_000_000;
  private static final Pattern CONSTANT = Pattern.compile("\\{\\{(\\w+(?:\\.\\w+)?)}}");

  private final Entry root;
  private final List<Finding> findings;
  private int listed;

  PackageFiles(Entry root, List<Finding> findings) {
    this.root = root;
    this.findings = findings;
  }

  /** An entry's path from the package's folder. */
  String path(Entry entry) {
    return entry.path().substring(root.path().isEmpty() ? 0 : root.path().length() + 1);
  }

  Optional<Entry> find(String path) throws PackageException {
    Entry at = root;
    for (String name : path.split("/", -1)) {
      at = at.isFolder() ? at.child(name).orElse(null) : null;
      if (at == null) {
        return Optional.empty();
      }
      if (at.isOutwardLink()) {
        throw unreadable(at, Objects.requireNonNull(failure(at)));
      }
    }
    return Optional.of(at);
  }

  boolean has(String path) throws PackageException {
    return find(path).isPresent();
  }

  /** Nothing for a folder that is not there. */
  List<Entry> children(String path) throws PackageException {
    Optional<Entry> folder = find(path);
    return folder.isPresent() ? children(folder.get()) : List.of();
  }

  /** Without the names that the format ignores. */
  List<Entry> children(Entry folder) throws PackageException {
    if (folder.isOutwardLink()) {
      throw unreadable(folder, Objects.requireNonNull(failure(folder)));
    }
    for (Entry above = folder.parent(); above != null; above = above.parent()) {
      if (above.identity().equals(folder.identity())) {
        throw new PackageException(path(folder) + " is a link to a folder that holds it");
      }
    }
    List<Entry> children = new ArrayList<>();
    try {
      for (Entry child : folder.children()) {
        if (!child.isHidden() && !child.name().startsWith("-")) {

          children.add(child);
        }
      }
    } catch (IOException e) {
      throw unreadable(folder, e);
    }
    listed += children.size();
    if (listed > MAX_ENTRIES) {
      throw new PackageException("it has more than " + Words.count(MAX_ENTRIES, "file"));
    }
    return children;
  }

  /**
   * A file by its name, or all files below a folder by their paths in it, with constants put in.
   */
  Map<String, Content> contents(Entry top, Map<String, String> constants) throws PackageException {
    Map<String, Content> contents = new TreeMap<>();
    Map<String, Entry> below;
    try {
      below =
          top.isFolder() && failure(top) == null
              ? Subtree.of(top, folder -> failure(folder) == null, MAX_ENTRIES)
              : Map.of(top.name(), top);
    } catch (IOException e) {
      throw unreadable(top, e);
    }
    for (Map.Entry<String, Entry> file : below.entrySet()) {
      Entry entry = file.getValue();
      IOException failure = failure(entry);

      String unbuilt = failure != null && file.getKey().equals("run") ? madeByBuild(entry) : null;
      if (unbuilt != null) {
        contents.put("run", Sources.runLinkTo(unbuilt));
      } else if (failure != null) {
        findings.add(unreadable(entry, failure).finding());
      } else if (!entry.name().startsWith("-")) {
        contents.put(
            file.getKey(),
            constants.isEmpty() || entry.content().size() > MAX_CONSTANTS_BYTES
                ? new Hashed(entry.content())
                : Content.of(withConstants(bytes(entry, MAX_CONSTANTS_BYTES), constants)));
      }
    }
    return contents;
  }

  /** Where a link leads within its own folder, if it does. */
  private @Nullable String madeByBuild(Entry link) throws PackageException {
    try {
      String target = link.linkTarget();
      return target == null
              || link.isOutwardLink()
              || target.startsWith("/")
              || target.contains("..")
          ? null
          : target;
    } catch (IOException e) {
      throw unreadable(link, e);
    }
  }

  /** Empty for a file that is not there. */
  String text(String path) throws PackageException {
    Optional<Entry> file = find(path);
    return file.isPresent() ? new String(bytes(file.get(), MAX_TEXT_BYTES), UTF_8) : "";
  }

  /** Absent for a file that is not there. */
  Yaml yaml(String path, Map<String, String> constants) throws PackageException {
    Optional<Entry> file = find(path);
    return file.isPresent() ? yaml(file.get(), constants) : Yaml.ABSENT;
  }

  Yaml yaml(Entry file, Map<String, String> constants) throws PackageException {
    Yaml yaml =
        Yaml.parse(
            path(file), new String(withConstants(bytes(file, MAX_TEXT_BYTES), constants), UTF_8));
    findings.addAll(yaml.repeatedKeys());
    return yaml;
  }

  /** Why the entry is not read, if it is not. */
  static @Nullable IOException failure(Entry entry) {
    return entry.isOutwardLink() ? new IOException("it is " + Boundary.OUTWARD) : entry.failure();
  }

  private byte[] bytes(Entry file, int limit) throws PackageException {
    if (file.isOutwardLink()) {
      throw unreadable(file, Objects.requireNonNull(failure(file)));
    } else if (file.content().size() > limit) {
      throw new PackageException(
          path(file) + " is larger than the limit of " + (limit >> 20) + " MiB");
    }
    try {
      return file.content().readAll();
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  /** Latin-1 maps bytes to characters one to one, so all else in the file stays as it is. */
  private static byte[] withConstants(byte[] text, Map<String, String> constants) {
    return CONSTANT
        .matcher(new String(text, ISO_8859_1))
        .replaceAll(
            found -> {
              String value = constants.getOrDefault(found.group(1), found.group());
              return Matcher.quoteReplacement(new String(value.getBytes(UTF_8), ISO_8859_1));
            })
        .getBytes(ISO_8859_1);
  }

  private PackageException unreadable(Entry entry, IOException failure) {
    return new PackageException(path(entry) + " cannot be read: " + Printable.reason(failure));
  }
}
