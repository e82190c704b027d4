package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Names;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.exec.MainFiles;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.format.program.ChosenProgram;
import org.nightsolve.internal.format.program.NoProgramException;

/**
 * What a student handed in, sorted into programs.
 *
 * @param files the sources, with their headers and data. Those from an archive are below its name
 * @param paths of all the files, sources or not
 * @param unread why some were not read
 */
record Work(
    Map<String, Content> files,
    List<String> paths,
    List<String> unread,
    Languages languages,
    Starter starter) {

  /**
   * The programs for one problem.
   *
   * @param rivals the student's other programs, which might have been meant
   */
  record Choice(ChosenProgram program, List<ChosenProgram> rivals) {}

  /** A file's or folder's name as it is compared with a problem's. */
  static String bareName(String name) {
    return Names.folded(Archives.isArchive(name) ? Archives.stem(name) : PathParts.stem(name));
  }

  /**
   * The problem whose name the file bears, or else a folder or archive around it; the outermost
   * counts.
   */
  private static Optional<String> problemOf(String path, List<String> problems) {
    return Stream.of(path.split("/", -1))
        .flatMap(
            name ->
                problems.stream()
                    .filter(
                        problem ->
                            Set.copyOf(List.of(bareName(name), Names.folded(name)))
                                .contains(Names.folded(problem))))
        .findFirst();
  }

  /** All the programs, for an assignment of one problem. */
  Choice choose() throws IOException, NoProgramException {
    return choose(programs(files), List.of());
  }

  /** Those for one of several problems; empty if no source bears its name. */
  Optional<Choice> choose(String problem, List<String> problems)
      throws IOException, NoProgramException {
    Map<String, Content> own = filesOf(Optional.of(problem), problems);
    if (own.keySet().stream().noneMatch(languages::isSource)) {
      return Optional.empty();
    }
    List<ChosenProgram> strays = strays(problems);
    Set<String> layers = own.keySet().stream().map(Work::layer).collect(Collectors.toSet());
    Set<String> folders = own.keySet().stream().map(PathParts::folder).collect(Collectors.toSet());
    Map<String, Content> all = new TreeMap<>(own);
    MainFiles uses = new MainFiles(languages, own);
    List<String> mains = new MainFiles(languages, files).all();
    files.forEach(
        (path, content) -> {
          boolean shared = problemOf(path, problems).isEmpty() && !mains.contains(path);
          boolean inReach =
              folders.contains(PathParts.folder(path))
                  || (shared && (!languages.isSource(path) || uses.use(path)));
          if (layers.contains(layer(path)) && inReach && (shared || uses.use(path))) {
            all.put(path, content);
          }
        });
    List<ChosenProgram> programs = programs(all);
    List<ChosenProgram> named =
        programs.stream().filter(program -> own.containsKey(program.main())).toList();
    return Optional.of(choose(named.isEmpty() ? programs : named, strays));
  }

  /** The student's own programs that bear no problem's name. */
  List<ChosenProgram> strays(List<String> problems) throws IOException {
    List<String> mains = new MainFiles(languages, files).all();
    Map<String, Content> rest = filesOf(Optional.empty(), problems);
    boolean handedInNone = rest.size() == files.size();
    List<ChosenProgram> strays = new ArrayList<>();
    for (ChosenProgram program : programs(rest)) {
      if ((handedInNone || mains.contains(program.main())) && !starter.isWhole(program)) {
        strays.add(program);
      }
    }
    return strays;
  }

  /**
   * The files that bear a problem's name and are no sources, such as a report or an archive of
   * another kind.
   */
  List<String> othersFor(String problem, List<String> problems) {
    return paths.stream()
        .filter(
            path ->
                problemOf(path.replaceFirst("(\\.\\w+)\\.txt$", "$1"), problems)
                    .equals(Optional.of(problem)))
        .toList();
  }

  private Map<String, Content> filesOf(Optional<String> problem, List<String> problems) {
    Map<String, Content> own = new TreeMap<>(files);
    own.keySet().removeIf(path -> !problemOf(path, problems).equals(problem));
    return own;
  }

  /**
   * The student's work comes before starter code, and a file before one in an archive beside it.
   */
  private Choice choose(List<ChosenProgram> programs, List<ChosenProgram> strays)
      throws IOException, NoProgramException {
    List<ChosenProgram> workedOn = new ArrayList<>();
    List<ChosenProgram> rivals = new ArrayList<>();
    for (ChosenProgram program : programs) {
      if (starter.isWorkedOn(program)) {
        workedOn.add(program);
      }
      if (!starter.isWhole(program)) {
        rivals.add(program);
      }
    }
    List<ChosenProgram> candidates = workedOn.isEmpty() ? programs : workedOn;
    List<ChosenProgram> loose =
        candidates.stream().filter(program -> layer(program.main()).isEmpty()).toList();
    ChosenProgram chosen = ChosenProgram.among(loose.isEmpty() ? candidates : loose);
    rivals.remove(chosen);
    rivals.addAll(strays);
    return new Choice(chosen, rivals);
  }

  /**
   * An archive's files make programs of their own, as they are most often another version of those
   * beside it.
   */
  private List<ChosenProgram> programs(Map<String, Content> among) throws IOException {
    Map<String, Map<String, Content>> layers = new TreeMap<>();
    among.forEach(
        (path, content) ->
            layers.computeIfAbsent(layer(path), unused -> new TreeMap<>()).put(path, content));
    layers.values().removeIf(layer -> layer.keySet().stream().noneMatch(languages::isSource));
    List<ChosenProgram> programs = new ArrayList<>();
    for (Map<String, Content> layer : layers.values()) {
      programs.addAll(ChosenProgram.all(layer, languages));
    }
    return programs;
  }

  /** The path of the innermost archive that holds a file; empty if none does. */
  private static String layer(String path) {
    String folder = PathParts.folder(path);
    return folder.isEmpty() || Archives.isArchive(StringUtils.chop(folder))
        ? folder
        : layer(StringUtils.chop(folder));
  }
}
