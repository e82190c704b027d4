package org.nightsolve.internal.testset;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.io.Content;
import org.nightsolve.internal.text.Names;

/** Matches one folder's instances with their answer files, by name and among listed entries. */
final class Pairing {
  /** By reported path, which no two files share. */
  private final Map<String, Entry> answers = new HashMap<>();

  private final Set<String> chosen = new HashSet<>();
  private final Set<String> candidates = new HashSet<>();

  /**
   * Pairs all the instances.
   *
   * @param beside the other files of their folder
   * @param inOutFolders the files of the {@code out} folders that belong to it
   */
  Pairing(List<Entry> instances, List<Entry> beside, List<Entry> inOutFolders) {
    if (beside.isEmpty() && inOutFolders.isEmpty()) {
      return;
    }
    Map<String, List<Entry>> besideByName = byFoldedName(beside);
    Map<String, List<Entry>> outByName = byFoldedName(inOutFolders);
    Map<Entry, List<Entry>> withoutExactMatch = new LinkedHashMap<>();
    for (Entry instance : instances) {
      List<Entry> matches = matches(Names.folded(instance.name()), besideByName, outByName);
      matches.forEach(match -> candidates.add(match.path()));
      if (!matches.isEmpty() && !choose(instance, matches, sameCore(instance))) {
        withoutExactMatch.put(instance, matches);
      }
    }
    Set<String> taken = Set.copyOf(chosen);
    withoutExactMatch.forEach(
        (instance, matches) -> choose(instance, matches, match -> !taken.contains(match.path())));
  }

  TestCase.@Nullable AnswerFile answerOf(Entry instance) {
    Entry answer = answers.get(instance.path());
    return answer == null
        ? null
        : new TestCase.AnswerFile(answer.path(), new Content.OnDisk(answer.file(), answer.size()));
  }

  boolean isChosen(Entry file) {
    return chosen.contains(file.path());
  }

  /** Whether some instance could have had this file as its answer. */
  boolean isCandidate(Entry file) {
    return candidates.contains(file.path());
  }

  private boolean choose(Entry instance, List<Entry> matches, Predicate<Entry> suitable) {
    for (Entry match : matches) {
      if (suitable.test(match)) {
        answers.put(instance.path(), match);
        chosen.add(match.path());
        return true;
      }
    }
    return false;
  }

  private static Predicate<Entry> sameCore(Entry instance) {
    String core = FileNames.core(instance.name());
    return match -> FileNames.core(match.name()).equals(core);
  }

  private static List<Entry> matches(
      String name, Map<String, List<Entry>> beside, Map<String, List<Entry>> inOutFolders) {
    List<Entry> matches = new ArrayList<>();
    List<String> answerNames = FileNames.answerNames(name);
    for (String answerName : answerNames) {
      matches.addAll(beside.getOrDefault(answerName, List.of()));
    }
    matches.addAll(inOutFolders.getOrDefault(name, List.of()));
    for (String answerName : answerNames) {
      matches.addAll(inOutFolders.getOrDefault(answerName, List.of()));
    }
    return matches;
  }

  /** Of names that fold alike, such as 7.ans and 7.ANS, the one in lower case comes first. */
  private static Map<String, List<Entry>> byFoldedName(List<Entry> files) {
    Map<String, List<Entry>> byName = new HashMap<>();
    for (Entry file : files) {
      byName.computeIfAbsent(Names.folded(file.name()), name -> new ArrayList<>(1)).add(0, file);
    }
    return byName;
  }
}
