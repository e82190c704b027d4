package org.nightsolve.internal.testset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.nightsolve.internal.text.Names;

/**
 * Tells whether a new {@code .ans} in one folder would mislead a later run. It looks further than
 * the walk did, as that run may be given other inputs.
 */
public final class AnswerPlaces {
  private final Path folder;

  /** The names of the folder's files but for the answer files, by their stems. */
  private final Map<String, List<String>> byStem = new HashMap<>();

  /** The folded names in the {@code out} folders that mirror this one. */
  private final Set<String> inOutFolders = new HashSet<>();

  /** Fails if a folder that may hold this one's answers cannot be listed. */
  public AnswerPlaces(Path folder) throws IOException {
    this.folder = folder;
    for (Listed file : Listing.of(folder)) {
      if (!file.isFolder() && FileNames.roleOf(file.name()) != FileNames.Role.ANSWER) {
        byStem
            .computeIfAbsent(FileNames.stem(file.name()), stem -> new ArrayList<>(1))
            .add(file.name());
      }
    }
    for (Path above = folder; above.getParent() != null; above = above.getParent()) {
      if (FileNames.isInFolder(above.getFileName().toString())) {
        noteOutFolders(above.getParent(), above.relativize(folder));
      }
    }
  }

  public Path folder() {
    return folder;
  }

  /** Why this instance of the folder must not get an answer file, if there is a reason. */
  public Optional<String> objection(Path instance) {
    String name = RawName.shown(RawName.of(instance));
    String folded = Names.folded(name);
    if (inOutFolders.contains(folded)
        || FileNames.answerNames(folded).stream().anyMatch(inOutFolders::contains)) {
      return Optional.of("it would hide the one in the out folder");
    }
    // Beside an instance that only an argument made one, such as case.1, any file may be another.
    boolean unusual = FileNames.roleOf(name) != FileNames.Role.INSTANCE;
    boolean shared =
        byStem.getOrDefault(FileNames.stem(name), List.of()).stream()
            .anyMatch(
                other ->
                    !other.equals(name)
                        && (unusual || FileNames.roleOf(other) == FileNames.Role.INSTANCE));
    return shared ? Optional.of("another instance would take it for its own") : Optional.empty();
  }

  private void noteOutFolders(Path parent, Path below) throws IOException {
    if (!Files.isReadable(parent)) {
      return;
    }
    for (Listed sibling : Listing.of(parent)) {
      if (FileNames.isOutFolder(sibling)) {
        Path mirror = sibling.file().resolve(below);
        if (!Files.notExists(mirror)) {
          Listing.of(mirror).forEach(file -> inOutFolders.add(Names.folded(file.name())));
        }
      }
    }
  }
}
