package org.nightsolve.internal.format.site;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.exec.MainFiles;
import org.nightsolve.internal.files.Entry;

/**
 * Names such as {@code lovelaceada_LATE_501_9001_sol.cpp}: the student, their number, the file's
 * number and its own name.
 */
final class Canvas {
  private static final String AFTER_NAME =
      "(?<late>(?i:LATE)_)?(?:anon_(?<anonymous>[A-Za-z0-9]+)|(?<id>[1-9]\\d*))_"
          + "(?:(?<file>[1-9]\\d{0,17})_(?<own>.+)|(?<typed>(?:text|link)\\.html))";

  /**
   * A file's own name may start with a number, and so may a group's end with one. The first is
   * likelier.
   */
  private static final List<Pattern> READINGS =
      List.of(
          Pattern.compile("(?s)(?:(?<student>.*?)_)??" + AFTER_NAME),
          Pattern.compile("(?s)(?:(?<student>.*)(?<!_LATE|anon)_)?" + AFTER_NAME));

  /** What Canvas adds to the name of a file that a student has uploaded before. */
  private static final Pattern AGAIN =
      Pattern.compile(
          "(?:-[1-7]|-\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})(?=(\\.[A-Za-z0-9+]+)+$)");

  private static final int READ_BYTES = 1 << 16;

  /** A later upload has a higher number. */
  private record Upload(Student student, long number, String own, Entry entry) {
    String plainName() {
      return AGAIN.matcher(own).replaceFirst("");
    }
  }

  private Canvas() {}

  static List<HandIn> handIns(List<Entry> entries) {
    for (Pattern reading : READINGS) {
      Collection<List<Upload>> byStudent = uploads(entries, reading);
      if (byStudent.stream().allMatch(Canvas::isOneStudents)) {
        return byStudent.stream().map(Canvas::handIn).toList();
      }
    }
    return List.of();
  }

  private static Collection<List<Upload>> uploads(List<Entry> entries, Pattern reading) {
    Map<String, List<Upload>> byId = new LinkedHashMap<>();
    for (Entry entry : entries) {
      Matcher name = reading.matcher(entry.readableName());
      if (name.matches() && (name.group("student") != null || name.group("anonymous") != null)) {
        String id = Objects.requireNonNullElse(name.group("id"), name.group("anonymous"));
        Student student =
            new Student(
                Objects.toString(name.group("student"), "anon"), id, name.group("late") != null);
        byId.computeIfAbsent(id, unused -> new ArrayList<>())
            .add(
                name.group("typed") != null
                    ? new Upload(student, 0, name.group("typed"), entry)
                    : new Upload(
                        student, Long.parseLong(name.group("file")), name.group("own"), entry));
      }
    }
    return byId.values();
  }

  /** Canvas gives one number to one name, and no two of a student's files the same number. */
  private static boolean isOneStudents(List<Upload> uploads) {
    return uploads.stream().map(upload -> upload.student.name()).distinct().count() == 1
        && uploads.stream().map(Upload::number).distinct().count() == uploads.size();
  }

  /**
   * The last upload of a name gets that name back. An earlier one is dropped only beside the plain
   * name, as part-1.py and part-2.py may be two files.
   */
  private static HandIn handIn(List<Upload> uploads) {
    Map<String, Entry> files = new TreeMap<>();
    List<Entry> earlier = new ArrayList<>();
    Set<String> names = uploads.stream().map(Upload::own).collect(Collectors.toSet());
    List<Upload> newestFirst =
        uploads.stream().sorted(Comparator.comparing(Upload::number).reversed()).toList();
    for (Upload upload : newestFirst) {
      String name = upload.plainName();
      if (!name.equals(upload.own) && isMentioned(upload, uploads)) {
        files.put(upload.own, upload.entry);
      } else if (!files.containsKey(name)) {
        files.put(name, upload.entry);
      } else if (names.contains(name)) {
        earlier.add(upload.entry);
      } else {
        files.put("old/" + upload.own, upload.entry);
      }
    }
    Student student = newestFirst.get(0).student;
    return new HandIn(student.name() + "_" + student.id(), student, files, earlier);
  }

  /**
   * Whether another of the student's files, as by an #include, shows that the name is the student's
   * own.
   */
  private static boolean isMentioned(Upload upload, List<Upload> all) {
    for (Upload other : all) {
      try {
        if (!other.equals(upload)
            && other.entry.content().start(READ_BYTES).contains('"' + upload.own + '"')) {
          return true;
        }
      } catch (IOException e) {
        // The student's row gives the cause.
      }
    }
    return false;
  }

  /**
   * A teacher's own names, such as {@code cs101_2026_17_ada.py}, read as Canvas's too. So files are
   * joined only where the names differ as students' do, and the files are named alike from student
   * to student or are not each a program; or where they make one program.
   */
  static boolean isPlausible(List<HandIn> handIns, Languages languages) {
    List<HandIn> joined =
        handIns.stream()
            .filter(handIn -> handIn.files().size() + handIn.earlier().size() > 1)
            .toList();
    if (joined.isEmpty()
        || handIns.stream().anyMatch(handIn -> Boolean.TRUE.equals(handIn.student().late()))) {
      return true;
    } else if (handIns.stream().map(handIn -> handIn.student().name()).distinct().count() == 1) {
      return joined.stream()
          .allMatch(handIn -> handIn.earlier().isEmpty() && programs(handIn, languages) == 1);
    }
    List<String> names =
        handIns.stream().flatMap(handIn -> handIn.files().keySet().stream()).toList();
    return joined.stream().anyMatch(handIn -> programs(handIn, languages) < handIn.files().size())
        || (Set.copyOf(names).size() < names.size()
            && joined.stream().noneMatch(Canvas::hasOneNameTwice));
  }

  private static boolean hasOneNameTwice(HandIn handIn) {
    return handIn.earlier().stream()
        .anyMatch(
            earlier ->
                handIn.files().values().stream()
                    .anyMatch(file -> ownName(file).equals(ownName(earlier))));
  }

  private static String ownName(Entry entry) {
    return READINGS.get(0).matcher(entry.readableName()).replaceFirst("${own}");
  }

  /** An archive counts as one. */
  private static long programs(HandIn handIn, Languages languages) {
    Map<String, Content> files = new TreeMap<>();
    handIn.files().forEach((name, entry) -> files.put(name, entry.content()));
    try {
      return new MainFiles(languages, files).all().size()
          + handIn.files().values().stream()
              .filter(entry -> entry.isFolder() || entry.isArchive())
              .count();
    } catch (IOException e) {
      return files.size();
    }
  }
}
