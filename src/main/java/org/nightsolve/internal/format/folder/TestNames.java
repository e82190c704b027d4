package org.nightsolve.internal.format.folder;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.nightsolve.internal.base.Names;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.files.FileNames;
import org.nightsolve.internal.row.Unchecked;

/** What a file is by its name alone, so that a broken instance is never taken for less. */
final class TestNames {
  /** With the names made of digits alone, these are instances unless a word marks an answer. */
  private static final List<String> INSTANCE_EXTENSIONS = List.of(".in", ".inp", ".txt", ".dat");

  static final List<String> ANSWER_EXTENSIONS = List.of(".ans", ".out", ".a");

  /** These mark an answer only where an instance of their name is there. */
  static final List<String> RARE_ANSWER_EXTENSIONS =
      List.of(".sol", ".ok", ".cor", ".exp", ".output", ".answer", ".expected", ".diff");

  private static final List<String> ANSWER_WORDS =
      List.of("output", "out", "answer", "ans", "expected", "출력", "정답");
  private static final List<String> DOCUMENT_WORDS =
      List.of("readme", "license", "notes", "requirements", "cmakelists", "makefile");

  /** Programs, documents and pictures: {@code Input.java} and {@code Output.java} are no test. */
  private static final Set<String> NEVER_TESTS =
      Set.of(
          """
          c cc cpp cxx h hpp cs d dart ex fs go hs java jl js jsx kt lua m ml pas php pl py r rb rs scala sh \
          swift ts tsx vue bat ipynb sql class dll exe jar o obj pyc so css htm html md rst tex pdf ps doc \
          docx hwp ppt pptx xls xlsx json toml xml yaml yml bmp gif jpeg jpg png svg webp mp3 mp4 wav 7z \
          bz2 rar xz zst aux bak log orig tmp\
          """
              .split(" ", -1));

  /** Archives of any format, those that cannot be read too. */
  private static final Pattern PACKED =
      Pattern.compile("(?s).*\\.(7z|rar|t[bxl]z2?|tzst|tar\\.\\w+)");

  /** Problem packages keep files here that a validator or checker must refuse. */
  private static final Set<String> BROKEN_ON_PURPOSE =
      Set.of(
          "invalid_input",
          "invalid_inputs",
          "invalid_output",
          "invalid_outputs",
          "invalid_answer",
          "invalid_answers",
          "validator-tests",
          "checker-tests");

  /** What a name alone says of a file. */
  enum Role {
    HIDDEN,
    INSTANCE,
    ANSWER,
    OTHER
  }

  private TestNames() {}

  static Role roleOf(String name) {
    if (FileNames.isHidden(name)) {
      return Role.HIDDEN;
    } else if (name.endsWith(".in")) {
      return Role.INSTANCE;
    } else if (name.endsWith(".ans")) {
      return Role.ANSWER;
    }
    String folded = Names.folded(name);
    String extension = FileNames.extension(folded);
    if (extension.equals(".in")) {
      return Role.INSTANCE;
    } else if (ANSWER_EXTENSIONS.contains(extension)) {
      return isToolsOutput(folded) ? Role.OTHER : Role.ANSWER;
    } else if (!INSTANCE_EXTENSIONS.contains(extension)) {
      return folded.chars().allMatch(c -> c >= '0' && c <= '9') ? Role.INSTANCE : Role.OTHER;
    } else if (extension.equals(".txt") && isDocument(folded)) {
      return Role.OTHER;
    }
    return hasWord(folded, ANSWER_WORDS) ? Role.ANSWER : Role.INSTANCE;
  }

  /** The role of a file that the user named: an instance, unless the name marks an answer. */
  static Role roleOfArgument(String name) {
    Role role = roleOf(name);
    if (role == Role.INSTANCE || role == Role.ANSWER) {
      return role;
    }
    String folded = Names.folded(name);
    return !folded.endsWith(".in") && hasWord(folded, ANSWER_WORDS) ? Role.OTHER : Role.INSTANCE;
  }

  static boolean isBrokenOnPurpose(String folderName) {
    return BROKEN_ON_PURPOSE.contains(Names.folded(folderName));
  }

  /** Whether some rule could make it the answer of a file beside it. It is a quick first test. */
  static boolean mayBeAnswer(String folded) {
    return !folded.endsWith(".in")
        && (folded.contains("ans")
            || folded.contains("out")
            || hasAnswerExtension(folded)
            || folded.contains("expected")
            || folded.contains("출력")
            || folded.contains("정답"));
  }

  /** Whether a file that is no instance by its name becomes one by having an answer file. */
  static boolean mayBeInstance(String folded) {
    String type = folded.substring(PathParts.stem(folded).length()).replace(".", "");
    return !hasAnswerExtension(folded)
        && !NEVER_TESTS.contains(type)
        && type.chars().allMatch(Character::isLetterOrDigit);
  }

  /** True for names like {@code a.out} and README, which never make another file a test. */
  static boolean isUnlikelyAnswer(String folded) {
    return isToolsOutput(folded) || (isDocument(folded) && !hasAnswerExtension(folded));
  }

  /** What a file that is skipped for its name may have been meant as. */
  static Unchecked.Kind kindOfSkipped(String name) {
    String folded = Names.folded(name);
    if (PACKED.matcher(folded).matches()) {
      return Unchecked.Kind.ARCHIVE;
    }
    return (mayBeInstance(folded) || hasAnswerExtension(folded)) && !isUnlikelyAnswer(folded)
        ? Unchecked.Kind.MAYBE_TEST
        : Unchecked.Kind.NO_TEST;
  }

  private static boolean hasAnswerExtension(String folded) {
    String extension = FileNames.extension(folded);
    return ANSWER_EXTENSIONS.contains(extension) || RARE_ANSWER_EXTENSIONS.contains(extension);
  }

  private static boolean isToolsOutput(String folded) {
    return folded.equals("a.out") || folded.equals("nohup.out");
  }

  private static boolean isDocument(String folded) {
    return hasWord(folded, DOCUMENT_WORDS);
  }

  /** Words are whole runs of letters. */
  private static boolean hasWord(String folded, List<String> words) {
    for (String word : words) {
      for (int at = folded.indexOf(word); at >= 0; at = folded.indexOf(word, at + 1)) {
        if (!isLetter(folded, at - 1) && !isLetter(folded, at + word.length())) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isLetter(String name, int index) {
    return index >= 0 && index < name.length() && Character.isLetter(name.charAt(index));
  }
}
