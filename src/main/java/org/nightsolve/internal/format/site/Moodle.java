package org.nightsolve.internal.format.site;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nightsolve.internal.files.Entry;

/**
 * Names such as {@code Ada Lovelace_101_assignsubmission_file}: of a folder, or before a file's own
 * name.
 */
final class Moodle {
  private static final Pattern NAME =
      Pattern.compile(
          "(?s)(?<whose>(?<student>.+?)(?:_(?<id>\\d+))?)_assignsubmission_(?<kind>[a-z]+)(?:_(?<own>.*))?");

  private Moodle() {}

  static List<HandIn> handIns(List<Entry> entries) {
    Map<String, HandIn> handIns = new LinkedHashMap<>();
    for (Entry entry : entries) {
      Matcher name = NAME.matcher(entry.readableName());
      if (!name.matches()) {
        continue;
      }
      String whose = name.group("whose");
      boolean uploaded = name.group("kind").equals("file");
      HandIn handIn =
          handIns.computeIfAbsent(
              whose,
              unused ->
                  new HandIn(
                      uploaded && entry.isFolder()
                          ? entry.readableName()
                          : whose + "_assignsubmission_file",
                      new Student(name.group("student"), name.group("id"), null),
                      new TreeMap<>(),
                      new ArrayList<>()));
      String own = uploaded ? Objects.toString(name.group("own"), "") : name.group("kind");
      if (handIn.files().putIfAbsent(own, entry) != null) {
        handIn.files().put(entry.readableName(), entry);
      }
    }
    return List.copyOf(handIns.values());
  }
}
