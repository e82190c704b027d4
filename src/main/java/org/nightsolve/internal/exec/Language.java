package org.nightsolve.internal.exec;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Validate;
import org.nightsolve.internal.base.Content;

/**
 * A row of languages.toml, whose keys docs/running-programs.md explains.
 *
 * @param codes the ICPC format's names for it
 */
public record Language(
    String name,
    List<String> codes,
    List<String> extensions,
    List<String> also,
    String firstLine,
    List<String> tool,
    List<String> locate,
    List<String> homeHas,
    List<String> version,
    String python,
    List<String> needs,
    String install,
    String trivial,
    List<String> prepare,
    String precompile,
    List<String> build,
    List<String> run,
    SortedMap<String, String> environment,
    String outOfMemory,
    int runtimeMib) {

  private static final int FIRST_LINE_BYTES = 200;

  Language checked() {
    Validate.isTrue(!name.isEmpty(), "the key name is missing");
    Validate.isTrue(!extensions.isEmpty(), "the key extensions is missing");
    Validate.isTrue(!tool.isEmpty(), "the key tool is missing");
    Validate.isTrue(!run.isEmpty(), "the key run is missing");
    Validate.isTrue(
        prepare.isEmpty() || precompile.isEmpty(), "prepare and precompile exclude each other");
    Pattern.compile(firstLine);
    return this;
  }

  boolean startsRight(Content file) throws IOException {
    return firstLine.isEmpty()
        || Pattern.compile(firstLine).matcher(Sources.start(file, FIRST_LINE_BYTES)).lookingAt();
  }

  /** Whether a script's lower-case text names the language or its tool. */
  boolean isNamedIn(String text) {
    return text.contains(StringUtils.substringBefore(name, ' ').toLowerCase(Locale.ROOT))
        || tool.stream().map(FilenameUtils::getName).anyMatch(text::contains);
  }

  boolean owns(String file) {
    return hasExtension(file, extensions);
  }

  /** Whether the file is one of a program's sources. */
  public boolean compiles(String file) {
    return owns(file) || hasExtension(file, also);
  }

  private static boolean hasExtension(String file, List<String> known) {
    int dot = file.lastIndexOf('.');
    String extension = file.substring(dot + 1);
    // Only ".C" means something else than in lower case.
    return dot > 0
        && known.contains(extension.length() > 1 ? extension.toLowerCase(Locale.ROOT) : extension);
  }
}
