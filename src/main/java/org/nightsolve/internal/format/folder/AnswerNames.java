package org.nightsolve.internal.format.folder;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Names;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.files.FileNames;

/** The names that an instance's answer file may have, and the folders in which it may lie. */
final class AnswerNames {
  /** Is offered folded names, the likeliest first. */
  interface Taker {
    /**
     * Returns true to hear no more.
     *
     * @param distance how far the name is from the instance's own, below {@link #MAX_DISTANCE}
     */
    boolean takes(String name, PairingRule rule, int distance);
  }

  /**
   * What a folder's name says of it.
   *
   * @param rest the name without its words for input or output, which its partner shares
   * @param isShort whether the word is {@code in}, {@code out} or {@code ans}
   */
  record Side(boolean holdsAnswers, String rest, boolean isShort) {}

  static final int MAX_DISTANCE = 8;

  private static final List<String> WORDS =
      List.of("output", "out", "answer", "ans", "expected", "expected_output", "출력", "정답");
  private static final List<String> JOINERS = List.of("", "_", ".", "-", " ");
  private static final int SHORT_WORD = 3;

  private static final Pattern INPUT_WORD = Pattern.compile("(?i:input)|입력|" + standingAlone("in"));
  private static final Pattern ANSWER_WORD =
      Pattern.compile(
          "(?i:output|answer|expected)|출력|정답|" + standingAlone("out") + "|" + standingAlone("ans"));
  private static final Pattern ANY_WORD =
      Pattern.compile("(?i:input|output|answer|expected|ans|out|in)|입력|출력|정답");
  private static final Pattern FILLER = Pattern.compile("/[sS]?|[^\\p{L}\\p{N}]");

  private AnswerNames() {}

  /** A short word counts only as a whole word, or as a hump of camel case: login has no "in". */
  private static String standingAlone(String word) {
    String capital = word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    return "(?<!\\p{L})(?i:"
        + word
        + ")(?!\\p{L})|(?<=\\p{Ll})"
        + capital
        + "(?!\\p{Ll})|(?<!\\p{L})(?:"
        + word
        + "|"
        + capital
        + ")(?=\\p{Lu})";
  }

  /** The usual names. Returns whether one was taken. */
  static boolean offerUsual(String name, Taker taker) {
    if (offerStem(
        PathParts.stem(Names.folded(name)),
        TestNames.ANSWER_EXTENSIONS,
        PairingRule.SAME_STEM,
        0,
        taker)) {
      return true;
    }
    String composed = Names.composed(name);
    List<MatchResult> inputWords = INPUT_WORD.matcher(composed).results().toList();
    return offerReworded(composed, inputWords, taker)
        || offerReworded(
            composed,
            inputWords,
            (reworded, rule, distance) ->
                offerStem(
                    PathParts.stem(reworded), TestNames.ANSWER_EXTENSIONS, rule, distance, taker));
  }

  /** The names that count only for an answer file that no usual name has claimed. */
  static boolean offerRare(String name, boolean inOwnFolder, Taker taker) {
    String folded = Names.folded(name);
    String stem = PathParts.stem(folded);
    if (offerStem(stem, TestNames.RARE_ANSWER_EXTENSIONS, PairingRule.SAME_STEM, 3, taker)
        || offerStem(folded, TestNames.ANSWER_EXTENSIONS, PairingRule.ADDED_WORD, 0, taker)
        || offerStem(folded, TestNames.RARE_ANSWER_EXTENSIONS, PairingRule.ADDED_WORD, 3, taker)
        || (!inOwnFolder
            && offerStem(stem, List.of(".txt", ".dat", ""), PairingRule.SAME_STEM, 4, taker))) {
      return true;
    }
    String extension = FileNames.extension(folded);
    List<String> extensions = List.of(extension, ".txt");
    for (String word : WORDS) {
      for (String joiner : JOINERS) {
        boolean apart = !joiner.isEmpty() || word.length() > SHORT_WORD;
        if (((apart || !Character.isLetter(stem.charAt(stem.length() - 1)))
                && offerStem(stem + joiner + word, extensions, PairingRule.ADDED_WORD, 5, taker))
            || ((apart || !Character.isLetter(stem.charAt(0)))
                && offerStem(word + joiner + stem, extensions, PairingRule.ADDED_WORD, 5, taker))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean offerStem(
      String stem, List<String> extensions, PairingRule rule, int distance, Taker taker) {
    for (String extension : extensions) {
      if (taker.takes(stem + extension, rule, distance)) {
        return true;
      }
    }
    return false;
  }

  /** Replaces each word for input by itself, and then all at once. */
  private static boolean offerReworded(String name, List<MatchResult> inputWords, Taker taker) {
    for (String word : WORDS) {
      for (MatchResult input : inputWords) {
        String reworded = name.substring(0, input.start()) + word + name.substring(input.end());
        if (taker.takes(
            Names.folded(reworded),
            PairingRule.PAIRED_WORDS,
            isShort(input.group()) == isShort(word) ? 1 : 2)) {
          return true;
        }
      }
      if (inputWords.size() > 1
          && taker.takes(
              Names.folded(INPUT_WORD.matcher(name).replaceAll(word)),
              PairingRule.PAIRED_WORDS,
              2)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isShort(String word) {
    return word.length() <= SHORT_WORD;
  }

  /** Whether two names that match when folded also agree in case, but for their extensions. */
  static boolean agreeInCase(String instance, String answer) {
    return (instance.equals(Names.folded(instance)) && answer.equals(Names.folded(answer)))
        || core(answer).contains(core(instance));
  }

  private static String core(String name) {
    String extension = Names.folded(FileNames.extension(name));
    boolean isNumber = extension.chars().anyMatch(Character::isDigit);
    return ANY_WORD
        .matcher(isNumber ? name : PathParts.stem(name))
        .replaceAll(word -> Character.isUpperCase(word.group().charAt(0)) ? "/A" : "/a");
  }

  /** Null for a folder whose name has no word for input or output, or has both. */
  static @Nullable Side sideOf(String folderName) {
    String name = Names.composed(folderName);
    Matcher input = INPUT_WORD.matcher(name);
    Matcher answer = ANSWER_WORD.matcher(name);
    boolean holdsAnswers = answer.find();
    if (holdsAnswers == input.find()) {
      return null;
    }
    Matcher word = holdsAnswers ? answer : input;
    boolean isShort = isShort(word.group());
    String rest = FILLER.matcher(word.replaceAll("/")).replaceAll("");
    return new Side(holdsAnswers, Names.folded(rest), isShort);
  }
}
