package org.nightsolve.internal.format.icpc;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A folder at or below {@code data/} as it lies there, before it is known which folders are groups.
 *
 * @param name its path below {@code data/}
 * @param own its {@code testdata.yaml} or {@code test_group.yaml}
 * @param configured whether it has that file, which may be empty
 * @param inherited each key, from the nearest folder that sets it
 */
record DataFolder(
    String name,
    Yaml own,
    boolean configured,
    Map<String, Yaml> inherited,
    List<PackageCase> cases,
    List<DataFolder> folders) {

  Yaml setting(String key) {
    return inherited.getOrDefault(key, Yaml.ABSENT);
  }

  /** This folder and all below it. */
  Stream<DataFolder> tree() {
    return Stream.concat(Stream.of(this), folders.stream().flatMap(DataFolder::tree));
  }

  List<PackageCase> allCases() {
    return tree().flatMap(folder -> folder.cases.stream()).toList();
  }
}
