package org.nightsolve.internal.testset;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.nightsolve.internal.text.Names;

/** What a file is. Only its name decides, so that a broken instance is never taken for less. */
public final class FileNames {
  /** With the names made of digits alone, these are instances unless a word marks an answer. */
  private static final List<String> INSTANCE_EXTENSIONS = List.of(".in", ".inp", ".txt", ".dat");

  private static final List<String> ANSWER_EXTENSIONS = List.of(".ans", ".out", ".a");
  private static final List<String> INSTANCE_WORDS = List.of("input", "in");
  private static final List<String> ANSWER_WORDS =
      List.of("output", "out", "answer", "ans", "expected");
  private static final List<String> DOCUMENT_WORDS =
      List.of("readme", "license", "notes", "requirements", "cmakelists");

  /** What a name alone says of a file. */
  public enum Role {
    HIDDEN,
    INSTANCE,
    ANSWER,
    OTHER
  }

  private FileNames() {}

  public static Role roleOf(String name) {
    if (isHidden(name)) {
      return Role.HIDDEN;
    }
    String folded = Names.folded(name);
    String extension = extension(folded);
    if (extension.equals(".in")) {
      return Role.INSTANCE;
    } else if (ANSWER_EXTENSIONS.contains(extension)) {
      // These two are answers only to an instance of their name, which pairing finds by itself.
      return folded.equals("a.out") || folded.equals("nohup.out") ? Role.OTHER : Role.ANSWER;
    } else if (!INSTANCE_EXTENSIONS.contains(extension)) {
      return folded.chars().allMatch(c -> c >= '0' && c <= '9') ? Role.INSTANCE : Role.OTHER;
    } else if (extension.equals(".txt") && hasWord(folded, DOCUMENT_WORDS)) {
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

  static boolean isHidden(String name) {
    return name.startsWith(".") || name.equalsIgnoreCase("__MACOSX");
  }

  static boolean isInFolder(String name) {
    return INSTANCE_WORDS.contains(Names.folded(name));
  }

  static boolean isInFolder(Listed entry) {
    return entry.isFolder() && isInFolder(entry.name());
  }

  /**
   * Whether two such folders are {@code in} and {@code out}, or {@code input} and {@code output}.
   */
  static boolean spelledAlike(Listed in, Listed out) {
    return Names.folded(in.name()).endsWith("put") == Names.folded(out.name()).endsWith("put");
  }

  static boolean isOutFolder(Listed entry) {
    return entry.isFolder() && List.of("out", "output").contains(Names.folded(entry.name()));
  }

  /** The folded names that an instance's answer file may have, the likeliest first. */
  static List<String> answerNames(String foldedName) {
    List<String> names = new ArrayList<>();
    addWithAnswerExtensions(foldedName, names);
    List<String> pieces = Names.split(foldedName);
    List<String> reworded = new ArrayList<>();
    for (String answerWord : ANSWER_WORDS) {
      List<String> everyWord = new ArrayList<>(pieces);
      int instanceWords = 0;
      for (int i = 1; i < pieces.size(); i += 2) {
        if (INSTANCE_WORDS.contains(pieces.get(i))) {
          List<String> oneWord = new ArrayList<>(pieces);
          oneWord.set(i, answerWord);
          reworded.add(String.join("", oneWord));
          everyWord.set(i, answerWord);
          instanceWords++;
        }
      }
      if (instanceWords > 1) {
        reworded.add(String.join("", everyWord));
      }
    }
    names.addAll(reworded);
    for (String name : reworded) {
      addWithAnswerExtensions(name, names);
    }
    return names;
  }

  /**
   * What an instance's name and its answer's have in common, in the case in which it is written.
   */
  static String core(String name) {
    List<String> pieces = Names.split(stem(name));
    for (int i = 1; i < pieces.size(); i += 2) {
      String word = Names.folded(pieces.get(i));
      if (INSTANCE_WORDS.contains(word) || ANSWER_WORDS.contains(word)) {
        pieces.set(i, Character.isUpperCase(pieces.get(i).charAt(0)) ? "/A" : "/a");
      }
    }
    return String.join("", pieces);
  }

  private static void addWithAnswerExtensions(String name, List<String> names) {
    for (String extension : ANSWER_EXTENSIONS) {
      names.add(stem(name) + extension);
    }
  }

  private static boolean hasWord(String foldedName, List<String> words) {
    return !Collections.disjoint(Names.split(foldedName), words);
  }

  static String stem(String name) {
    return name.substring(0, name.length() - extension(name).length());
  }

  private static String extension(String name) {
    int dot = name.lastIndexOf('.');
    return dot <= 0 ? "" : name.substring(dot);
  }
}
