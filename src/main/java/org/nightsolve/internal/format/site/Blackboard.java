package org.nightsolve.internal.format.site;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.FileNames;

/**
 * Names such as {@code HW1_ada_attempt_2026-10-01-12-00-00_sol.cpp}. Each attempt has a receipt, a
 * {@code .txt} of its stem, that names the student and the files. Its labels and the word "attempt"
 * are translated, so only their places count.
 */
final class Blackboard {
  private static final Pattern NAME =
      Pattern.compile(
          "(?s)(?<stem>(?<whose>.+?_.+?)_[^_]+_(?<time>\\d{4}(?:-\\d\\d){5}))(?:_(?<own>.+)|\\.txt)");
  private static final Pattern STUDENT =
      Pattern.compile("[^:：]*[:：]\\s*(?<name>.*?)\\s*\\((?<id>[^()]+)\\)\\s*");
  private static final int RECEIPT_BYTES = 1 << 16;

  /** The files are by the names that the site gave them. */
  private record Attempt(String stem, String whose, String time, Map<String, Entry> files) {
    String receipt() {
      return stem + ".txt";
    }
  }

  private Blackboard() {}

  /**
   * Without receipts, a date in a name may be a teacher's own, with the student's name after it.
   */
  static boolean isPlausible(List<Entry> entries) {
    Collection<Attempt> attempts = attempts(entries);
    return 2
            * attempts.stream()
                .filter(
                    attempt ->
                        attempt.files.containsKey(attempt.receipt())
                            || attempt.stem.contains("_attempt_"))
                .count()
        > attempts.size();
  }

  static List<HandIn> handIns(List<Entry> entries) {
    Map<String, Entry> nameless = new HashMap<>();
    entries.stream()
        .filter(entry -> !NAME.matcher(entry.readableName()).matches())
        .forEach(entry -> nameless.put(entry.readableName(), entry));
    Collection<Attempt> attempts = attempts(entries);
    Map<String, Long> claims =
        attempts.stream()
            .flatMap(attempt -> values(receipt(attempt)).stream().distinct())
            .filter(nameless::containsKey)
            .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
    // A file that two receipts list is nobody's.
    nameless.keySet().removeIf(name -> claims.getOrDefault(name, 0L) != 1);
    String shared =
        StringUtils.getCommonPrefix(attempts.stream().map(Attempt::whose).toArray(String[]::new));
    Map<String, List<Attempt>> byStudent =
        attempts.stream()
            .collect(
                Collectors.groupingBy(Attempt::whose, LinkedHashMap::new, Collectors.toList()));
    return byStudent.values().stream()
        .map(own -> handIn(own, shared.lastIndexOf('_') + 1, nameless))
        .toList();
  }

  private static Collection<Attempt> attempts(List<Entry> entries) {
    Map<String, Attempt> attempts = new LinkedHashMap<>();
    for (Entry entry : entries) {
      Matcher name = NAME.matcher(entry.readableName());
      if (name.matches()) {
        attempts
            .computeIfAbsent(
                name.group("stem"),
                stem -> new Attempt(stem, name.group("whose"), name.group("time"), new TreeMap<>()))
            .files
            .put(entry.readableName(), entry);
      }
    }
    return attempts.values();
  }

  /** {@code title} is the length of the assignment's title, with which all names start. */
  private static HandIn handIn(List<Attempt> attempts, int title, Map<String, Entry> nameless) {
    Attempt last = Collections.max(attempts, Comparator.comparing(Attempt::time));
    List<Entry> earlier = new ArrayList<>();
    Map<String, Entry> files = new TreeMap<>();
    for (Attempt attempt : attempts) {
      List<String> values = values(receipt(attempt));
      Map<String, Entry> all = new TreeMap<>(attempt.files);
      values.stream()
          .filter(nameless::containsKey)
          .forEach(name -> all.put(name, nameless.get(name)));
      all.forEach(
          (name, entry) -> {
            if (!attempt.equals(last) || name.equals(attempt.receipt())) {
              earlier.add(entry);
            } else if (files.putIfAbsent(ownName(name, attempt, values), entry) != null) {
              files.put(name, entry);
            }
          });
    }
    Matcher named = STUDENT.matcher(receipt(last).lines().findFirst().orElse(""));
    String user = last.whose.substring(title);
    return new HandIn(
        last.whose,
        named.matches()
            ? new Student(named.group("name"), named.group("id"), null)
            : new Student(user, user, null),
        files,
        earlier);
  }

  /**
   * A receipt has a file's own name on the line before the site's, which has lost its spaces and
   * odd letters.
   */
  private static String ownName(String name, Attempt attempt, List<String> values) {
    String before =
        values.lastIndexOf(name) > 0
            ? PathParts.name(values.get(values.lastIndexOf(name) - 1))
            : "";
    return !FileNames.extension(before).isEmpty()
            && FileNames.extension(before).equalsIgnoreCase(FileNames.extension(name))
        ? before
        : Strings.CS.removeStart(name, attempt.stem + "_");
  }

  /** What follows the label on each line. */
  private static List<String> values(String receipt) {
    return receipt.lines().map(line -> line.replaceFirst("^[^:：]*[:：]?", "").strip()).toList();
  }

  /** Empty if it is missing or damaged, as the names alone then do. */
  private static String receipt(Attempt attempt) {
    try {
      Entry receipt = attempt.files.get(attempt.receipt());
      return receipt == null || receipt.isLink() ? "" : receipt.content().start(RECEIPT_BYTES);
    } catch (IOException e) {
      return "";
    }
  }
}
