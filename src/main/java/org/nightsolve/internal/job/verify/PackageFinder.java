package org.nightsolve.internal.job.verify;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.files.Boundary;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.format.folder.Settings;
import org.nightsolve.internal.format.icpc.PackageReader;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.InvalidInputException;

/**
 * Finds the packages among folders and archives, at any depth. It does not look inside a package.
 */
final class PackageFinder {
  private static final int MAX_DEPTH = 200;

  private final Archives archives;
  private final PathFilter filter;
  private final BiConsumer<String, String> skipped;
  private final Map<String, FoundPackage> found = new TreeMap<>(PathOrder::compare);
  private final Set<Object> above = new HashSet<>();

  private PackageFinder(Archives archives, PathFilter filter, BiConsumer<String, String> skipped) {
    this.archives = archives;
    this.filter = filter;
    this.skipped = skipped;
  }

  /** In path order. {@code skipped} is told the path and the reason of an input that holds none. */
  static List<FoundPackage> find(
      Inputs inputs, Archives archives, PathFilter filter, BiConsumer<String, String> skipped) {
    PackageFinder finder = new PackageFinder(archives, filter, skipped);
    for (Entry input : inputs.entries()) {
      Settings settings = Settings.of(input);
      if (input.isFolder()) {
        finder.folder(input, settings);
      } else if (input.isArchive()) {
        finder.rowsOf(settings).forEach(finder::add);
        finder.archive(input, settings);
      } else {
        finder.add(
            row(
                input.path(),
                settings,
                Diagnostic.of(
                    ErrorCode.BAD_PACKAGE, "a package is a folder, or a .zip or .kpp file")));
      }
    }
    return List.copyOf(finder.found.values());
  }

  private void folder(Entry folder, Settings settings) {
    List<FileResult> faults = rowsOf(settings);
    if (PackageReader.isPackage(folder)) {
      String prefix = folder.path().isEmpty() ? "" : folder.path() + "/";
      FoundPackage candidate =
          new FoundPackage(
              folder.path(),
              folder,
              settings.folder(),
              faults.stream().filter(row -> row.path().startsWith(prefix)).toList());
      faults.stream().filter(row -> !row.path().startsWith(prefix)).forEach(this::add);
      if (filter.includes(candidate.pathOf("problem.yaml"))) {
        found.put(folder.path(), candidate);
      }
      return;
    }
    faults.forEach(this::add);
    if (above.size() == MAX_DEPTH || !above.add(folder.identity())) {
      skipped.accept(folder.path(), "a link back to a folder above it, or nested too deeply");
      return;
    }
    try {
      for (Entry child : folder.children()) {
        if (!child.isHidden() && !filter.excludes(child.path())) {
          child(child, settings);
        }
      }
    } catch (IOException e) {
      unreadable(folder, settings, e);
    }
    above.remove(folder.identity());
  }

  private void child(Entry child, Settings settings) {
    IOException failure = child.failure();
    boolean isZip = child.name().matches("(?i).*\\.(zip|kpp)");
    if (child.isOutwardLink() && (child.isFolder() || isZip)) {
      unreadable(child, settings, new IOException("it is " + Boundary.OUTWARD));
    } else if (child.isFolder()) {
      folder(child, settings.below(child));
    } else if (isZip) {
      archive(child, settings);
    } else if (failure != null
        && (failure instanceof BadArchiveException || !child.name().contains("."))) {
      // A link that leads nowhere may have been a package.
      unreadable(child, settings, failure);
    }
  }

  private void archive(Entry file, Settings settings) {
    int before = found.size();
    try {
      Entry root = archives.open(file);
      folder(root, settings.below(root));
    } catch (IOException e) {
      unreadable(file, settings, e);
    }
    if (found.size() == before) {
      skipped.accept(file.path(), "no package is taken from it");
    }
  }

  private void unreadable(Entry entry, Settings settings, IOException failure) {

    if (filter.includes(entry.path())) {
      add(
          row(
              entry.path().isEmpty() ? "." : entry.path(),
              settings,
              InvalidInputException.unreadable(failure).diagnostic()));
    }
  }

  private List<FileResult> rowsOf(Settings settings) {
    return settings.faults().stream()
        .map(fault -> row(fault.path(), settings, fault.cause().diagnostic()))
        .toList();
  }

  private void add(FileResult row) {
    found.put(row.path(), new FoundPackage(row.path(), null, row.folder(), List.of(row)));
  }

  private static FileResult row(String path, Settings settings, Diagnostic why) {
    return FileResult.invalid(path, settings.folder(), FileResult.UNKNOWN_PROBLEM, why);
  }
}
