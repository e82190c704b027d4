package org.nightsolve.internal.job.verify;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.format.folder.FoundTest;
import org.nightsolve.internal.format.folder.Testset;
import org.nightsolve.internal.format.folder.Walk;
import org.nightsolve.internal.format.icpc.PackageReader;
import org.nightsolve.internal.report.Summary;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.TestFolder;
import org.nightsolve.internal.row.Unchecked;

/**
 * A package among the inputs, or something else there that has a row, such as a damaged archive.
 *
 * @param prefix of its files' reported paths; empty for a package that is the only input
 * @param entry the package's folder; null if there are only the rows
 * @param rows of what was found amiss on the way
 * @param ambiguous whether its name alone would not tell it from another line of the summary
 */
record FoundPackage(
    String prefix,
    @Nullable Entry entry,
    TestFolder folder,
    List<FileResult> rows,
    boolean ambiguous) {

  /** The packages among folders and archives, at any depth, in path order. */
  static List<FoundPackage> findAll(Walk walk, PathFilter filter, Consumer<Unchecked> skipped) {
    NavigableMap<String, FoundPackage> found = new TreeMap<>(PathOrder::compare);
    walk.run(
        new Walk.Visitor() {
          @Override
          public void problemPackage(Entry folder, Testset testset) {
            String prefix = folder.prefix();
            List<FileResult> rows = new ArrayList<>();
            testset
                .faults()
                .forEach(
                    fault -> rows.add(fault.row(testset.folder(), FileResult.UNKNOWN_PROBLEM)));
            if (filter.includes(prefix + "problem.yaml")) {
              found.put(
                  folder.path(), new FoundPackage(prefix, folder, testset.folder(), rows, false));
            }
          }

          @Override
          public void testCase(FoundTest fault) {
            FileResult row =
                FileResult.invalid(
                    fault.path(),
                    fault.folder(),
                    FileResult.UNKNOWN_PROBLEM,
                    Objects.requireNonNull(fault.invalid()).diagnostic());
            if (fault.hasFault(ErrorCode.BAD_TESTSET) || filter.includes(fault.path())) {
              found
                  .computeIfAbsent(
                      found.containsKey("") ? "" : fault.path(),
                      path ->
                          new FoundPackage(path, null, fault.folder(), new ArrayList<>(), false))
                  .rows
                  .add(row);
            }
          }

          @Override
          public void linkLoop(String path) {
            skipped.accept(
                new Unchecked(
                    path, "a link back to a folder above it", null, Unchecked.Kind.NO_TEST));
          }
        });
    return toldApart(found.values());
  }

  private static List<FoundPackage> toldApart(Collection<FoundPackage> found) {
    Map<String, Long> names =
        found.stream().collect(Collectors.groupingBy(FoundPackage::name, Collectors.counting()));
    return found.stream()
        .map(
            one ->
                new FoundPackage(
                    one.prefix,
                    one.entry,
                    one.folder,
                    one.rows,
                    one.name().equals(Summary.ALL) || names.getOrDefault(one.name(), 0L) > 1))
        .toList();
  }

  /**
   * For the column {@code problem}: its name, or its path with a last slash where that is
   * ambiguous.
   */
  String name() {
    if (entry == null) {
      return FileResult.UNKNOWN_PROBLEM;
    }
    return ambiguous ? StringUtils.defaultIfEmpty(prefix, "./") : PackageReader.nameOf(entry);
  }

  /** How people know it. */
  String title() {
    return prefix.isEmpty() ? name() : StringUtils.chop(prefix);
  }
}
