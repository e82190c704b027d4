package org.nightsolve.internal.format.icpc;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;

/**
 * A package's test case, with the arguments that it has inherited.
 *
 * @param answer null where the {@code .ans} file is missing
 * @param output the {@code .out} file, if there is one
 * @param files what {@code NAME.files/} puts into the working folder
 * @param linked whether the input is reached through a link, and so is a copy on purpose
 */
public record PackageCase(
    String name,
    Content input,
    @Nullable Content answer,
    @Nullable Content output,
    Map<String, Content> files,
    Arguments arguments,
    boolean linked)
    implements TestNode {

  /** What a test is for, which its folder below {@code data/} tells. */
  public enum Purpose {
    SAMPLE,
    SECRET,
    INVALID_INPUT,
    INVALID_OUTPUT,
    VALID_OUTPUT;

    /** Drafts of the format had the last three in the plural. */
    static Optional<Purpose> of(String folder) {
      String singular = folder.replaceFirst("puts$", "put");
      return Stream.of(values())
          .filter(purpose -> purpose.name().toLowerCase(Locale.ROOT).equals(singular))
          .findFirst();
    }

    /** Whether submissions are run on it. */
    public boolean isJudged() {
      return this == SAMPLE || this == SECRET;
    }
  }

  public Purpose purpose() {
    return Purpose.of(name.substring(0, name.indexOf('/'))).orElseThrow();
  }

  /** The path of its input from the package's folder. */
  public String path() {
    return "data/" + name + ".in";
  }

  /**
   * What each program is told.
   *
   * @param inputValidators by the validator's name, or under {@link #EVERY} for all
   */
  public record Arguments(
      List<String> submission,
      Map<String, List<String>> inputValidators,
      List<String> outputValidator) {
    static final String EVERY = "/";

    /** A validator is named by its file or folder, with or without the ending. */
    public List<String> inputValidator(String fileName) {
      List<String> own =
          Stream.of(EVERY, fileName, fileName.replaceFirst("\\.[^.]*$", ""))
              .map(inputValidators::get)
              .filter(Objects::nonNull)
              .findFirst()
              .orElse(List.of());
      return Stream.concat(own.stream(), submission.stream()).toList();
    }
  }
}
