package org.nightsolve.internal.exec;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Unmarked;

/**
 * The files of one program.
 *
 * @param files by relative name, with '/' between folders. Hidden ones are left out
 * @param language an ICPC code such as {@code cpp}; null to go by the files' extensions
 * @param entry the main file or class; null to find it
 * @param scripts whether files named {@code build} and {@code run} are obeyed, as for a validator
 */
public record Sources(
    Map<String, Content> files,
    @Nullable String language,
    @Nullable String entry,
    boolean scripts,
    Python python,
    RunLimits compileLimits) {

  /** The files by which a validator or a grader may build and run itself. */
  public static final List<String> SCRIPTS = List.of("build", "run");

  private static final Pattern HEADER =
      Pattern.compile("(?is).+\\.(h|hh|hpp|hxx|h\\+\\+|inc|inl|ipp|tpp|tcc)");

  /** Whether it is a file that C and C++ sources include. */
  public static boolean isHeader(String name) {
    return HEADER.matcher(name).matches();
  }

  public static boolean isInCOrCpp(String name) {
    return name.matches("(?s).*\\.(c|cc|cpp|cxx|c\\+\\+|C)");
  }

  public static Sources of(Map<String, Content> files) {
    Map<String, Content> visible = new TreeMap<>(files);
    visible.keySet().removeIf(Sources::isHidden);
    return new Sources(visible, null, null, false, Python.CPYTHON, RunLimits.HELPER);
  }

  /** Names that start with a dot are kept for what a build makes. The rule also refuses "..". */
  private static boolean isHidden(String name) {
    return Stream.of(name.split("/", -1))
        .anyMatch(part -> part.isEmpty() || part.startsWith(".") || part.equals("__MACOSX"));
  }

  public Sources withLanguage(@Nullable String code) {
    return new Sources(files, code, entry, scripts, python, compileLimits);
  }

  public Sources withEntry(@Nullable String name) {
    return new Sources(files, language, name, scripts, python, compileLimits);
  }

  public Sources withScripts() {
    return new Sources(files, language, entry, true, python, compileLimits);
  }

  public Sources withPython(Python interpreter) {
    return new Sources(files, language, entry, scripts, interpreter, compileLimits);
  }

  /** A build that passes one of them is a compile error. */
  public Sources withCompileLimits(RunLimits limits) {
    return new Sources(files, language, entry, scripts, python, limits);
  }

  /** Stands in for a {@code run} that is a link, whose target need exist only after the build. */
  public static Content runLinkTo(String relativeTarget) {
    String quoted = "'" + relativeTarget.replace("'", "'\\''") + "'";
    return Content.of("#!/bin/sh\nexec \"${0%/*}\"/" + quoted + " \"$@\"\n");
  }

  /** A build must use the bytes that its key was made of, even if a file is edited meanwhile. */
  Sources inMemory() throws IOException {
    Map<String, Content> read = new TreeMap<>();
    for (Map.Entry<String, Content> file : files.entrySet()) {
      read.put(file.getKey(), Content.of(file.getValue().readAll()));
    }
    return new Sources(read, language, entry, scripts, python, compileLimits);
  }

  boolean isScripted() {
    return scripts && SCRIPTS.stream().anyMatch(files::containsKey);
  }

  /** Decodes by the byte order mark, or else as UTF-8. */
  static String text(Content content) throws IOException {
    return start(content, Integer.MAX_VALUE);
  }

  static String start(Content content, int bytes) throws IOException {
    return new Unmarked(content).start(bytes);
  }
}
