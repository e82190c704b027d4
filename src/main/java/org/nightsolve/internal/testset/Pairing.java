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
  private final Map<String, Listed> answers = new HashMap<>();

  private final Set<String> chosen = new HashSet<>();
  private final Set<String> candidates = new HashSet<>();

  /**
   * Pairs all the instances.
   *
   * @param beside the other files of their folder
   * @param inOutFolders the files of the {@code out} folders that belong to it
   */
  Pairing(List<Listed> instances, List<Listed> beside, List<Listed> inOutFolders) {
    if (beside.isEmpty() && inOutFolders.isEmpty()) {
      return;
    }
    Map<String, List<Listed>> besideByName = byFoldedName(beside);
    Map<String, List<Listed>> outByName = byFoldedName(inOutFolders);
    Map<Listed, List<Listed>> withoutExactMatch = new LinkedHashMap<>();
    for (Listed instance : instances) {
      List<Listed> matches = matches(Names.folded(instance.name()), besideByName, outByName);
      matches.forEach(match -> candidates.add(match.path()));
      if (!matches.isEmpty() && !choose(instance, matches, sameCore(instance))) {
        withoutExactMatch.put(instance, matches);
      }
    }
    Set<String> taken = Set.copyOf(chosen);
    withoutExactMatch.forEach(
        (instance, matches) -> choose(instance, matches, match -> !taken.contains(match.path())));
  }

  TestCase.@Nullable AnswerFile answerOf(Listed instance) {
    Listed answer = answers.get(instance.path());
    return answer == null
        ? null
        : new TestCase.AnswerFile(answer.path(), new Content.OnDisk(answer.file(), answer.size()));
  }

  boolean isChosen(Listed file) {
    return chosen.contains(file.path());
  }

  /** Whether some instance could have had this file as its answer. */
  boolean isCandidate(Listed file) {
    return candidates.contains(file.path());
  }

  private boolean choose(Listed instance, List<Listed> matches, Predicate<Listed> suitable) {
    for (Listed match : matches) {
      if (suitable.test(match)) {
        answers.put(instance.path(), match);
        chosen.add(match.path());
        return true;
      }
    }
    return false;
  }

  private static Predicate<Listed> sameCore(Listed instance) {
    String core = FileNames.core(instance.name());
    return match -> FileNames.core(match.name()).equals(core);
  }

  private static List<Listed> matches(
      String name, Map<String, List<Listed>> beside, Map<String, List<Listed>> inOutFolders) {
    List<Listed> matches = new ArrayList<>();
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
  private static Map<String, List<Listed>> byFoldedName(List<Listed> files) {
    Map<String, List<Listed>> byName = new HashMap<>();
    for (Listed file : files) {
      byName.computeIfAbsent(Names.folded(file.name()), name -> new ArrayList<>(1)).add(0, file);
    }
    return byName;
  }
}
