package org.nightsolve.internal.job.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.exec.Sources;
import org.nightsolve.internal.exec.Unbuilt;
import org.nightsolve.internal.row.ErrorCode;

/**
 * Why a submission gets no score until someone has looked.
 *
 * @param reason empty where the verdict's own message gives it
 * @param advice what the teacher is to do
 * @param code for the row, in place of the verdict's own
 */
record Doubt(String reason, String advice, @Nullable ErrorCode code) {
  static final Doubt BROKEN_TESTS =
      new Doubt(
          "",
          "mend the problem's files that have rows of their own, or leave them out by --exclude,"
              + " and grade again",
          null);
  static final Doubt JUDGE_ERROR =
      new Doubt("", "mend the checker or the machine, and grade again", null);

  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^[ \\t]*+#[ \\t]*+include[ \\t]*+\"([^\"\\n]+)\"");
  private static final Pattern ONLY_CPP =
      Pattern.compile(
          "(?m)^[ \\t]*+(#[ \\t]*+include[ \\t]*+<(iostream|bits/stdc\\+\\+\\.h|cstdio)>|using"
              + " namespace std)");

  static Doubt of(String reason, String advice) {
    return new Doubt(reason, advice, ErrorCode.DOUBTFUL);
  }

  /** For a missing program, or a build that passed nightsolve's own limits. */
  static Doubt ofNoProgram(Unbuilt failure) {
    if (failure.overLimit()) {
      return of("", "that limit is nightsolve's and not the problem's, so mark it by hand");
    }
    return new Doubt(
        "",
        switch (failure.code()) {
          case NO_PROGRAM ->
              "look at what was handed in, and mark it by hand or ask for one program";
          case BAD_ARCHIVE, UNREADABLE -> "download it again, or ask the student for a sound copy";
          case NO_COMPILER -> "grade again once it is installed";
          default -> JUDGE_ERROR.advice;
        },
        null);
  }

  /**
   * A compile error is the student's own, unless a file's encoding or name, or a limit, may be its
   * cause.
   */
  static Optional<Doubt> ofUnbuilt(Unbuilt failure, Map<String, Content> files, Languages languages)
      throws IOException {
    if (failure.code() != ErrorCode.COMPILE_ERROR || failure.overLimit()) {
      return Optional.of(ofNoProgram(failure));
    }
    Optional<Doubt> encoding = ofEncoding(files, languages);
    return encoding.isPresent() ? encoding : misnamed(files);
  }

  /** For a program that did not start. */
  static Optional<Doubt> ofEncoding(Map<String, Content> files, Languages languages)
      throws IOException {
    for (Map.Entry<String, Content> file : files.entrySet()) {
      if ((languages.isSource(file.getKey()) || Sources.isHeader(file.getKey()))
          && !isUtf8(file.getValue())) {
        return Optional.of(
            of(
                file.getKey() + " is not in UTF-8, which may be why it fails",
                "save it as UTF-8, and grade again"));
      }
    }
    return Optional.empty();
  }

  private static boolean isUtf8(Content file) throws IOException {
    try {
      // UTF-16 without a mark decodes too, with a NUL after each letter.
      return UTF_8
          .newDecoder()
          .decode(ByteBuffer.wrap(file.readAll()))
          .chars()
          .noneMatch(letter -> letter == 0);
    } catch (CharacterCodingException e) {
      return false;
    }
  }

  private static Optional<Doubt> misnamed(Map<String, Content> files) throws IOException {
    Set<String> wanted = new TreeSet<>();
    for (Map.Entry<String, Content> file : files.entrySet()) {
      String text = file.getValue().start(Integer.MAX_VALUE);
      if (file.getKey().endsWith(".c") && ONLY_CPP.matcher(text).find()) {
        return Optional.of(
            of(
                file.getKey() + " is C++, but its name makes it C",
                "end its name in .cpp, and grade again"));
      }
      INCLUDE.matcher(text).results().forEach(include -> wanted.add(include.group(1)));
    }
    Set<String> spare = new TreeSet<>(files.keySet());
    for (String name : files.keySet()) {
      if (wanted.removeIf(
          include -> ("/" + name).endsWith("/" + include.replaceFirst("^(\\.\\.?/)+", "")))) {
        spare.remove(name);
      }
    }
    return wanted.stream()
        .flatMap(
            include ->
                spare.stream()
                    .filter(
                        name ->
                            Sources.isHeader(name)
                                || PathParts.name(name)
                                    .equalsIgnoreCase(FilenameUtils.getName(include)))
                    .map(
                        name ->
                            of(
                                "it includes "
                                    + Printable.quote(include)
                                    + ", and has "
                                    + name
                                    + " but no file of just that name",
                                "rename or move that file, and grade again")))
        .findFirst();
  }
}
