package org.nightsolve.internal.problem;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A pattern of {@code submissions.yaml}: {@code *} within a name, and braces for choices. */
public final class Glob {
  private final String text;
  private final Pattern pattern;

  private Glob(String text, Pattern pattern) {
    this.text = text;
    this.pattern = pattern;
  }

  /** Throws an {@link IllegalArgumentException} whose message follows the pattern in a sentence. */
  public static Glob of(String text) {
    if (text.contains("**") || text.contains("[")) {
      throw new IllegalArgumentException(
          "is not a pattern of the format, which has neither ** nor [...]");
    }
    StringBuilder regex = new StringBuilder();
    // No name in a package has a space, so those around a choice are layout.
    for (char c : text.replaceAll(" *([{},]) *", "$1").replaceFirst("/$", "").toCharArray()) {
      regex.append(
          switch (c) {
            case '*' -> "[^/]*";
            case '{' -> "(?:";
            case ',' -> "|";
            case '}' -> ")";
            default -> c < 0x80 && !Character.isLetterOrDigit(c) ? "\\" + c : String.valueOf(c);
          });
    }
    try {
      return new Glob(text, Pattern.compile(regex.toString()));
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException("has braces that do not match", e);
    }
  }

  public boolean matches(String path) {
    return pattern.matcher(path).matches();
  }

  /** Whether it matches the path or a folder above it. */
  public boolean covers(String path) {
    return matches(path)
        || (path.contains("/") && covers(path.substring(0, path.lastIndexOf('/'))));
  }

  @Override
  public String toString() {
    return text;
  }
}
