package org.nightsolve.internal.format.folder;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Names;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.files.Boundary;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.format.program.ChosenProgram;
import org.nightsolve.internal.format.program.NoProgramException;
import org.nightsolve.internal.format.program.ProgramFiles;
import org.nightsolve.internal.problem.Source;

/**
 * The solutions that lie with a problem's tests.
 *
 * @param allMustPass false for programs that were only found, of which one is enough
 * @param whyNone what to tell of a test that has none, if there is more to say than that
 * @param checker a program there that looks like a checker, and that no key names
 */
public record OwnSolutions(
    List<Source> programs,
    boolean allMustPass,
    @Nullable String whyNone,
    @Nullable String checker) {
  private static final int MAX_FOUND = 5;
  private static final String NAME_THEM =
      "; name its solutions with the solution key of a testset.toml";

  private static final Pattern TEST_FOLDER =
      Pattern.compile(
          "(?i)((sample|secret|public|private|hidden|judge|official)[-_ ]?)?(tests?|(test[-_"
              + " ]?)?(data|cases|files|sets?)|inputs?|outputs?|in|out|io)?|samples|examples?");

  /** Starter code, generators, checkers and validators, by a word of their names. */
  private static final Pattern NO_SOLUTION =
      Pattern.compile(
          "^sample$|\\b(starter|template|skeleton|stub|boilerplate|gen|generate|generator|testgen|check|checker|validate|validator|verify|verifier|interactor|grader)\\b");

  /**
   * The tests' own folder, or the one above their "tests", "data" and like folders, as far as that
   * is in the input. Null for a test that is an input by itself.
   */
  public static @Nullable Entry problemFolder(Entry test) {
    List<Entry> above = Stream.iterate(test.parent(), Objects::nonNull, Entry::parent).toList();
    int top = IntStream.range(0, above.size()).filter(i -> above.get(i).isInput()).max().orElse(-1);
    // A package's groups of tests may have any names.
    int at =
        IntStream.rangeClosed(0, top)
            .filter(i -> above.get(i).name().equals("secret"))
            .findFirst()
            .orElse(0);
    while (at < top && TEST_FOLDER.matcher(above.get(at).name()).matches()) {
      at++;
    }
    return top < 0 ? null : above.get(at);
  }

  /** Those filed in the problem's folder, or else those found in it. */
  public static OwnSolutions in(Entry folder, Languages languages) {
    try {
      List<Entry> entries = folder.children();
      List<Source> programs = new ArrayList<>();
      for (Entry entry : entries) {
        Optional<Entry> place =
            !entry.isFolder()
                ? Optional.empty()
                : entry.name().matches("(?i)solutions?")
                    ? Optional.of(entry)
                    : entry.name().equals("submissions")
                        ? entry.child("accepted").filter(Entry::isFolder)
                        : Optional.empty();
        if (place.isPresent()) {
          programs.addAll(filed(place.get(), folder, languages));
        }
      }
      String checker =
          entries.stream()
              .map(Entry::name)
              .filter(
                  name ->
                      languages.isSource(name)
                          && name.matches("(?is)check.*")
                          && !isSolution(name, folder))
              .findFirst()
              .orElse(null);
      if (!programs.isEmpty()) {
        return new OwnSolutions(programs, true, null, checker);
      }
      List<Source> found = loose(folder, entries, folder, languages);
      List<Source> named =
          found.stream()
              .filter(source -> Names.folded(source.name()).contains("solution"))
              .toList();
      found = named.isEmpty() ? found : named;
      return found.size() > MAX_FOUND
          ? none("its folder holds " + found.size() + " programs")
          : new OwnSolutions(found, false, null, checker);
    } catch (IOException e) {
      return none("its solutions cannot be read: " + Printable.reason(e));
    } catch (NoProgramException e) {
      return none("its solutions cannot be told: " + e.getMessage());
    }
  }

  private static OwnSolutions none(String why) {
    return new OwnSolutions(List.of(), false, why + NAME_THEM, null);
  }

  /** Each subfolder that holds sources is one program. */
  private static List<Source> filed(Entry place, Entry problem, Languages languages)
      throws IOException, NoProgramException {
    if (place.isOutwardLink()) {
      throw new IOException(place.name() + " is " + Boundary.OUTWARD);
    }
    List<Entry> entries = place.children();
    List<Source> programs = new ArrayList<>(loose(place, entries, problem, languages));
    for (Entry entry : entries) {
      if (entry.isFolder()
          && !entry.isHidden()
          && !entry.isOutwardLink()
          && !ProgramFiles.isToolFolder(entry)
          && isSolution(entry.name(), problem)
          && !new ProgramFiles(languages, none -> false, true).isWithoutSources(entry)) {
        programs.add(ProgramFiles.source(entry.path(), entry, languages));
      }
    }
    return programs;
  }

  private static List<Source> loose(
      Entry place, List<Entry> entries, Entry problem, Languages languages)
      throws IOException, NoProgramException {
    Map<String, Content> files =
        new ProgramFiles(languages, none -> false, true)
            .readLoose(
                entries.stream()
                    .filter(
                        entry ->
                            !entry.isFolder()
                                && !entry.isHidden()
                                && entry.content().size() > 0
                                && (ProgramFiles.isHeader(entry)
                                    || isSolution(entry.readableName(), problem)))
                    .toList());
    String prefix = place.prefix();
    return files.isEmpty()
        ? List.of()
        : ChosenProgram.all(files, languages).stream()
            .map(program -> new Source(prefix + program.main(), program.sources()))
            .toList();
  }

  /** A problem may itself be called "Checker Board", and its solution after it. */
  private static boolean isSolution(String name, Entry problem) {
    String stem = PathParts.stem(name);
    String words = Names.folded(stem.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[\\d_]+", " ")).strip();
    return !NO_SOLUTION.matcher(words).find()
        || Names.folded(problem.readableName()).contains(Names.folded(stem));
  }
}
