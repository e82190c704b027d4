package org.nightsolve.internal.format.folder;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Names;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.format.folder.TestNames.Role;

/**
 * Matches the instances of a folder, or of paired folders, with their answer files, by name alone.
 *
 * <p>An instance takes the likeliest answer file that no instance of a closer name wants; equally
 * close ones share it. This happens in rounds, from the surest to the least sure, and no round
 * undoes an earlier one.
 */
final class Pairing {
  private static final int OTHER_FOLDER = AnswerNames.MAX_DISTANCE;
  private static final int OTHER_CASE = 4 * AnswerNames.MAX_DISTANCE;

  /** One folder's files. {@code side} is null for a folder that has no partner. */
  record Folder(List<ListedFile> files, AnswerNames.@Nullable Side side) {}

  enum Round {
    /** Instances take the usual names, among the files that are not instances themselves. */
    USUAL,
    /** The rest take any name, even that of an instance that has no answer file of its own. */
    RARE,
    /** Files that are no instance by name become one by finding an answer file. */
    UNNAMED
  }

  private record Index(Map<String, List<ListedFile>> byName, AnswerNames.@Nullable Side side) {}

  private record Match(ListedFile answer, PairingRule rule, int distance) {}

  private final List<Folder> folders;
  private final List<Index> indexes = new ArrayList<>();
  private Round round = Round.USUAL;

  private Pairing(List<Folder> folders) {
    this.folders = folders;
    for (Folder folder : folders) {
      indexes.add(index(folder));
    }
  }

  static void pair(List<Folder> folders) {
    Pairing pairing = new Pairing(folders);
    for (Round round : Round.values()) {
      if (!pairing.anyUnclaimed()) {
        return;
      }
      pairing.round = round;
      if (round == Round.UNNAMED) {
        pairing.markSpares();
      }
      pairing.play();
    }
    if (pairing.anyUnclaimed()) {
      pairing.markSpares();
      folders.forEach(Pairing::pairDownloads);
    }
  }

  /**
   * A browser saves a file whose name is taken as "output (5).txt". One such answer file goes with
   * the test that would have had the plain name.
   */
  private static void pairDownloads(Folder folder) {
    Map<String, List<ListedFile>> byPlainName =
        folder.files().stream()
            .filter(
                file ->
                    file.role == Role.ANSWER
                        && !file.isClaimed()
                        && !file.isSpare
                        && file.name().contains("("))
            .collect(
                Collectors.groupingBy(
                    file ->
                        Names.folded(file.name()).replaceFirst(" ?\\(\\d+\\)(?=\\.\\w+$)", "")));
    for (ListedFile test : byPlainName.isEmpty() ? List.<ListedFile>of() : folder.files()) {
      if (test.answer == null && test.isInstance()) {
        AnswerNames.offerUsual(
            test.name(),
            (name, rule, distance) -> {
              List<ListedFile> copies = byPlainName.getOrDefault(name, List.of());
              if (copies.size() == 1 && !copies.get(0).isClaimed()) {
                test.answer = copies.get(0);
                test.rule = rule;
                copies.get(0).claimedIn = Round.RARE;
              }
              return test.answer != null;
            });
      }
    }
  }

  /** Of names that fold alike, such as 7.ans and 7.ANS, the one in lower case comes first. */
  private static Index index(Folder folder) {
    Map<String, List<ListedFile>> byName = new HashMap<>();
    boolean holdsAnswers = folder.side() != null && folder.side().holdsAnswers();
    for (ListedFile file : folder.files()) {
      String name = Names.folded(file.name());
      if (holdsAnswers
          ? file.role == Role.ANSWER || !name.endsWith(".in")
          : TestNames.mayBeAnswer(name)) {
        byName.merge(
            name,
            List.of(file),
            (earlier, later) -> Stream.concat(later.stream(), earlier.stream()).toList());
      }
    }
    return new Index(byName, folder.side());
  }

  private boolean anyUnclaimed() {
    for (Index index : indexes) {
      for (List<ListedFile> files : index.byName().values()) {
        for (ListedFile file : files) {
          if (!file.isClaimed() && file.answer == null) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** An instance that loses its answer file to a closer one chooses again, until none does. */
  private void play() {
    boolean first = true;
    for (boolean changed = true; changed; first = false) {
      changed = false;
      for (int i = 0; i < folders.size(); i++) {
        for (ListedFile file : folders.get(i).files()) {
          if (file.answer == null
              ? first && seeks(file, indexes.get(i))
              : file.distance > file.answer.nearestClaim) {
            changed |= choose(file, indexes.get(i));
          }
        }
      }
    }
  }

  private boolean seeks(ListedFile file, Index own) {
    if (file.isClaimed() || file.isSpare) {
      return false;
    } else if (round != Round.UNNAMED) {
      return file.role == Role.INSTANCE;
    }
    return (file.role == Role.ANSWER || file.role == Role.OTHER)
        && (own.side() == null || !own.side().holdsAnswers())
        && TestNames.mayBeInstance(Names.folded(file.name()));
  }

  /** Returns whether it took the answer file from another test. */
  private boolean choose(ListedFile instance, Index own) {
    Match match = best(instance, own);
    instance.answer = null;
    if (match == null) {
      return false;
    }
    ListedFile answer = match.answer();
    boolean putsOut = answer.isClaimed() && match.distance() < answer.nearestClaim;
    instance.answer = answer;
    instance.rule = match.rule();
    instance.distance = (byte) match.distance();
    answer.nearestClaim = instance.distance;
    answer.claimedIn = round;
    return putsOut;
  }

  /** The first name that agrees in case, or else the first of all. */
  private @Nullable Match best(ListedFile instance, Index own) {
    String name = instance.name();
    String likeliest = PathParts.stem(name) + ".ans";
    List<ListedFile> usual = own.byName().get(likeliest);
    if (round == Round.USUAL && usual != null && usual.get(0).name().equals(likeliest)) {
      return new Match(usual.get(0), PairingRule.SAME_STEM, 0);
    }
    List<Match> open = new ArrayList<>(1);
    search(
        instance,
        own,
        round != Round.USUAL,
        match -> {
          if (!isOpen(match, instance)) {
            return false;
          }
          boolean agrees = match.distance() < OTHER_CASE;
          open.add(agrees ? 0 : open.size(), match);
          return agrees;
        });
    return open.isEmpty() ? null : open.get(0);
  }

  private boolean isOpen(Match match, ListedFile instance) {
    ListedFile file = match.answer();
    if (file.equals(instance)
        || file.answer != null
        || (file.isClaimed()
            && (file.claimedIn != round || file.nearestClaim < match.distance()))) {
      return false;
    }
    return switch (round) {
      case USUAL -> file.role != Role.INSTANCE;
      case RARE -> true;
      case UNNAMED -> !file.isSpare && !TestNames.isUnlikelyAnswer(Names.folded(file.name()));
    };
  }

  /** Notes the files that are left over because their instance preferred another. */
  private void markSpares() {
    for (int i = 0; i < folders.size(); i++) {
      for (ListedFile instance : folders.get(i).files()) {
        if (instance.answer != null) {
          search(
              instance,
              indexes.get(i),
              false,
              match -> {
                match.answer().isSpare |= match.answer().answer == null;
                return false;
              });
        }
      }
    }
  }

  /** Offers the files that could be its answer, the likeliest first, until one is taken. */
  private void search(ListedFile instance, Index own, boolean rareToo, Predicate<Match> taker) {
    String name = instance.name();
    List<Index> partners = partnersOf(own);
    if (AnswerNames.offerUsual(name, lookingIn(own, own, name, taker))) {
      return;
    }
    for (Index partner : partners) {
      AnswerNames.Taker there = lookingIn(partner, own, name, taker);
      if (there.takes(Names.folded(name), PairingRule.PAIRED_FOLDERS, 0)
          || AnswerNames.offerUsual(name, there)) {
        return;
      }
    }
    if (!rareToo || AnswerNames.offerRare(name, true, lookingIn(own, own, name, taker))) {
      return;
    }
    for (Index partner : partners) {
      if (AnswerNames.offerRare(name, false, lookingIn(partner, own, name, taker))) {
        return;
      }
    }
  }

  /** Beside both {@code out} and {@code output}, the one that is spelled alike comes first. */
  private List<Index> partnersOf(Index own) {
    if (own.side() == null || own.side().holdsAnswers()) {
      return List.of();
    }
    List<Index> partners = new ArrayList<>();
    for (Index index : indexes) {
      if (index.side() != null && index.side().holdsAnswers()) {
        partners.add(spelledAlike(own, index) ? 0 : partners.size(), index);
      }
    }
    return partners;
  }

  private static boolean spelledAlike(Index a, Index b) {
    return a.side() != null && b.side() != null && a.side().isShort() == b.side().isShort();
  }

  private static AnswerNames.Taker lookingIn(
      Index index, Index own, String instanceName, Predicate<Match> taker) {
    boolean beside = index.byName() == own.byName();
    int away = beside ? 0 : spelledAlike(own, index) ? OTHER_FOLDER : 2 * OTHER_FOLDER;
    return (name, rule, distance) -> {
      for (ListedFile file : index.byName().getOrDefault(name, List.of())) {
        int unlike = AnswerNames.agreeInCase(instanceName, file.name()) ? 0 : OTHER_CASE;
        if (taker.test(
            new Match(
                file, beside ? rule : PairingRule.PAIRED_FOLDERS, distance + away + unlike))) {
          return true;
        }
      }
      return false;
    };
  }
}
