package org.nightsolve.internal.exec;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;

/**
 * What one run of a program is given.
 *
 * @param input becomes a private regular file on standard input
 * @param files put into the working folder, by relative name. A name that ends with '/' is a folder
 * @param inputNames further names of the input in the working folder, which may hold '/'
 * @param wanted files to fetch from the working folder afterwards, for {@link Execution#file}
 * @param outputFile the file of the working folder that is the output; null for standard output
 */
public record Invocation(
    Content input,
    RunLimits limits,
    List<String> arguments,
    Map<String, Content> files,
    List<String> inputNames,
    List<String> wanted,
    @Nullable String outputFile) {

  public static final Content EMPTY = Content.of(new byte[0]);

  /** The names under which solutions commonly open their input. */
  public static final List<String> USUAL_INPUT_NAMES = List.of("input.txt", "sample_input.txt");

  /** No real argument can hold this character. */
  static final String IN_FOLDER = "\0";

  public static Invocation of(Content input, RunLimits limits) {
    return new Invocation(input, limits, List.of(), Map.of(), List.of(), List.of(), null);
  }

  /** An argument that stands for the absolute path of a name in the working folder. */
  public static String path(String name) {
    return IN_FOLDER + name;
  }

  public Invocation withLimits(RunLimits others) {
    return new Invocation(input, others, arguments, files, inputNames, wanted, outputFile);
  }

  public Invocation withArguments(List<String> words) {
    return new Invocation(input, limits, words, files, inputNames, wanted, outputFile);
  }

  public Invocation withFiles(Map<String, Content> named) {
    return new Invocation(input, limits, arguments, named, inputNames, wanted, outputFile);
  }

  /** Adds those that are in the way of nothing that the run is given or is to write. */
  Invocation withFilesWhereFree(Map<String, Content> more) {
    if (more.isEmpty()) {
      return this;
    }
    List<String> taken =
        Stream.of(files.keySet(), inputNames, wanted, Stream.ofNullable(outputFile).toList())
            .flatMap(Collection::stream)
            .map(name -> name.endsWith("/") ? name : name + "/")
            .toList();
    Map<String, Content> all = new TreeMap<>(more);
    all.keySet()
        .removeIf(
            name ->
                taken.stream()
                    .anyMatch(other -> other.startsWith(name + "/") || name.startsWith(other)));
    all.putAll(files);
    return withFiles(all);
  }

  public Invocation withWanted(List<String> names) {
    return new Invocation(input, limits, arguments, files, inputNames, names, outputFile);
  }
}
