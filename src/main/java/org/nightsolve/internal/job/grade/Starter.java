package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Unmarked;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.format.program.ChosenProgram;
import org.nightsolve.internal.format.program.NoProgramException;
import org.nightsolve.internal.format.program.ProgramFiles;

/**
 * The code that was handed out. An editor may change its spaces and line ends, and leave it the
 * same.
 */
final class Starter {
  private final Set<String> hashes = new HashSet<>();

  /** A null path is no starter code. */
  Starter(@Nullable Path path, Languages languages) {
    if (path == null) {
      return;
    }
    try {
      Entry entry = new Inputs(List.of(path)).entries().get(0);
      for (Content file :
          new ProgramFiles(languages, folder -> false, true)
              .read(Map.of(entry.readableName(), entry), List.of(), Archives.USUAL_NAMES, true)
              .values()) {
        hashes.add(hash(file));
      }
    } catch (IOException | NoProgramException e) {
      throw new CommandException(
          ExitCode.NO_INPUT, "the starter code " + path + " cannot be used: " + e.getMessage());
    }
  }

  /** Whether every file of the program is as it was handed out. */
  boolean isWhole(ChosenProgram program) throws IOException {
    return changed(program).isEmpty();
  }

  /** Whether the student has changed the file that starts the program, or one that it names. */
  boolean isWorkedOn(ChosenProgram program) throws IOException {
    List<String> changed = changed(program);
    for (Map.Entry<String, Content> file : program.sources().files().entrySet()) {
      if (program.main().endsWith(file.getKey())) {
        List<String> words = List.of(file.getValue().start(Integer.MAX_VALUE).split("\\W+", -1));
        return changed.contains(file.getKey())
            || changed.stream().map(PathParts::stem).anyMatch(words::contains);
      }
    }
    return !changed.isEmpty();
  }

  private List<String> changed(ChosenProgram program) throws IOException {
    List<String> changed = new ArrayList<>();
    for (Map.Entry<String, Content> file : program.sources().files().entrySet()) {
      if (hashes.isEmpty() || !hashes.contains(hash(file.getValue()))) {
        changed.add(file.getKey());
      }
    }
    return changed;
  }

  private static String hash(Content file) throws IOException {
    return Fingerprint.of(
        new Unmarked(file)
            .start(Integer.MAX_VALUE)
            .lines()
            .map(String::stripTrailing)
            .filter(line -> !line.isEmpty())
            .toList());
  }
}
