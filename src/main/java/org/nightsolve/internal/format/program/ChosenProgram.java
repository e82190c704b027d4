package org.nightsolve.internal.format.program;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.exec.Language;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.exec.MainFiles;
import org.nightsolve.internal.exec.Sources;

/**
 * A program among some files.
 *
 * @param main the file that starts it; empty if that was not looked for
 * @param remark which source files were left out; empty if none
 */
public record ChosenProgram(Sources sources, String main, String remark) {
  /** A unit test needs a library that is not there. */
  private static final Pattern UNIT_TEST = Pattern.compile("(?s).+Tests?\\.(java|kt|cs)");

  /** Each program that the files hold: one for each file that starts one. */
  public static List<ChosenProgram> all(Map<String, Content> given, Languages languages)
      throws IOException {
    Map<String, Content> files = new TreeMap<>(given);
    // Eclipse adds it, and it keeps classes without a package from compiling.
    files.keySet().removeIf(name -> name.endsWith("module-info.java"));
    List<String> mains = files.size() == 1 ? List.of() : new MainFiles(languages, files).all();
    if (mains.isEmpty()) {
      return List.of(
          new ChosenProgram(
              Sources.of(below(commonFolder(files.keySet()), files)),
              files.keySet().stream().filter(languages::isSource).findFirst().orElse(""),
              ""));
    }
    List<ChosenProgram> programs = new ArrayList<>();
    for (String main : mains) {
      programs.add(startedBy(main, mains, new TreeMap<>(files), languages));
    }
    return programs;
  }

  /** The one that is meant. It refuses to guess where no name tells. */
  public static ChosenProgram among(List<ChosenProgram> programs)
      throws IOException, NoProgramException {
    List<String> left = MainFiles.likeliest(programs.stream().map(ChosenProgram::main).toList());
    List<ChosenProgram> likeliest =
        programs.stream().filter(program -> left.contains(program.main)).toList();
    Set<List<String>> versions = new HashSet<>();
    for (ChosenProgram program : likeliest) {
      versions.add(program.hashes());
    }
    if (versions.size() > 1) {
      throw new NoProgramException(
          "it holds several programs ("
              + Words.some(left)
              + "); keep one, or name only that one main",
          false);
    }
    return likeliest.get(0);
  }

  /** Equal for copies under other names. */
  public List<String> hashes() throws IOException {
    List<String> hashes = new ArrayList<>();
    for (Content file : sources.files().values()) {
      hashes.add(Sha256.of(file));
    }
    return hashes.stream().sorted().toList();
  }

  private static ChosenProgram startedBy(
      String main, List<String> mains, Map<String, Content> files, Languages languages)
      throws IOException {
    Language language =
        languages
            .of(Sources.of(Map.of(main, Objects.requireNonNull(files.get(main)))))
            .orElseThrow();
    Predicate<String> isStray =
        name ->
            (languages.isSource(name) && !language.compiles(name))
                || (MainFiles.isInSideFolder(name) && !MainFiles.isInSideFolder(main))
                || (UNIT_TEST.matcher(name).matches() && !name.equals(main))
                || mains.stream()
                    .anyMatch(rival -> !rival.equals(main) && belongsTo(name, rival, main));
    List<String> leftOut =
        files.keySet().stream().filter(isStray).filter(languages::isSource).toList();
    files.keySet().removeIf(isStray);
    String folder = commonFolder(files.keySet());
    return new ChosenProgram(
        Sources.of(below(folder, files)).withEntry(entry(main, folder, language)),
        main,
        leftOut.isEmpty() ? "" : main + " was graded, and not " + Words.some(leftOut));
  }

  /** Whether the file is the rival, or lies in a rival's folder that lacks the chosen program. */
  private static boolean belongsTo(String name, String rival, String main) {
    String folder = PathParts.folder(rival);
    return name.equals(rival) || (name.startsWith(folder) && !main.startsWith(folder));
  }

  /** Java's entry is a class, and any other language's a file. */
  private static String entry(String main, String folder, Language language) {
    return language.run().contains("{class}")
        ? PathParts.stem(main)
        : main.substring(folder.length());
  }

  private static String commonFolder(Set<String> paths) {
    return PathParts.folder(StringUtils.getCommonPrefix(paths.toArray(String[]::new)));
  }

  /** Headers in {@code include} also go to the top, where the compiler looks for them. */
  private static Map<String, Content> below(String folder, Map<String, Content> files) {
    Map<String, Content> moved = new TreeMap<>();
    files.forEach((name, content) -> moved.put(name.substring(folder.length()), content));
    Map.copyOf(moved)
        .forEach(
            (name, content) -> {
              if (name.matches("(?s)include/.*\\.h[hpx]*")) {
                moved.putIfAbsent(name.substring("include/".length()), content);
              }
            });
    return moved;
  }
}
