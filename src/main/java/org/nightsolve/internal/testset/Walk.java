package org.nightsolve.internal.testset;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.catalog.PathNames;
import org.nightsolve.internal.io.Content;
import org.nightsolve.internal.model.ErrorCode;
import org.nightsolve.internal.model.TestFolder;
import org.nightsolve.internal.parse.InvalidInputException;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.testset.FileNames.Role;

/** Walks the inputs in natural order, holding only the listings of the folders that it is in. */
public final class Walk {
  /** Hears what the walk finds, in order. */
  public interface Visitor {
    void testCase(TestCase file);

    default void skipped(String path, String reason) {}

    default void linkLoop(String path) {}
  }

  private final Inputs inputs;
  private final PathFilter filter;
  private final @Nullable Problem problem;
  private final Path output;

  /**
   * Prepares a walk, which can be made any number of times.
   *
   * @param problem what every file is, if the user said so
   * @param output the folder of the reports, which is passed over
   */
  public Walk(Inputs inputs, PathFilter filter, @Nullable Problem problem, Path output) {
    this.inputs = inputs;
    this.filter = filter;
    this.problem = problem;
    this.output = output;
  }

  public void run(Visitor visitor) {
    Listed root = Listing.examine(inputs.root, "", "").orElseThrow();
    Path name = inputs.root.getFileName();
    List<Problem> named = PathNames.below(List.of(), name == null ? "" : name.toString());
    new Pass(visitor)
        .visit(new Folder(root, inputs.tree, inputs.tree.given, named, false, List.of()));
  }

  private final class Pass {
    private final Visitor visitor;
    private final Set<@Nullable Object> open = new HashSet<>();
    private final Optional<Object> outputIdentity =
        Listing.examine(output, "", "").map(Listed::identity);

    Pass(Visitor visitor) {
      this.visitor = visitor;
    }

    void visit(Folder folder) {
      if (!open.add(folder.entry().identity())) {
        visitor.linkLoop(folder.entry().path());
        return;
      }
      try {
        visitEntries(folder, folder.list());
      } catch (IOException e) {
        refuse(folder.entry(), folder.named(), InvalidInputException.unreadable(e));
      }
      open.remove(folder.entry().identity());
    }

    private void visitEntries(Folder folder, List<Listed> entries) {
      List<Listed> subfolders = new ArrayList<>();
      List<Listed> instances = new ArrayList<>();
      List<Listed> others = new ArrayList<>();
      for (Listed entry : entries) {
        if (!entry.isFolder()) {
          (folder.roleOf(entry) == Role.INSTANCE ? instances : others).add(entry);
        } else if (!isOutput(entry)) {
          subfolders.add(entry);
        }
      }
      List<Listed> partnersEntries = entriesOf(folder.partners());
      Pairing pairing = pair(folder, instances, others, partnersEntries);
      for (Listed entry : entries) {
        if (!folder.covers(entry) || filter.excludes(entry.path()) || isOutput(entry)) {
          continue;
        }
        if (entry.isFolder()) {
          visit(folder.enter(entry, subfolders, partnersEntries));
        } else if (filter.includes(entry.path()) && !pairing.isChosen(entry)) {
          visitFile(folder, entry, pairing);
        }
      }
    }

    private Pairing pair(
        Folder folder, List<Listed> instances, List<Listed> others, List<Listed> partnersEntries) {
      List<Listed> partnersFiles =
          partnersEntries.stream().filter(entry -> !entry.isFolder()).toList();
      if (!folder.answersOnly()) {
        return new Pairing(instances, others, partnersFiles);
      }
      Map<Boolean, List<Listed>> byRole =
          partnersFiles.stream()
              .collect(
                  Collectors.partitioningBy(
                      file -> FileNames.roleOf(file.name()) == Role.INSTANCE));
      return new Pairing(
          byRole.getOrDefault(true, List.of()), byRole.getOrDefault(false, List.of()), others);
    }

    private void visitFile(Folder folder, Listed file, Pairing pairing) {
      Role role = folder.roleOf(file);
      List<Problem> named = PathNames.below(folder.named(), file.name());
      IOException failure = file.failure();
      // What cannot even be examined may be a folder of instances, unless it is a dangling link.
      if (failure != null && (role == Role.INSTANCE || failure instanceof AccessDeniedException)) {
        refuse(file, named, InvalidInputException.unreadable(failure));
      } else if (role == Role.INSTANCE) {
        visitor.testCase(
            new TestCase(
                file.path(),
                new Content.OnDisk(file.file(), file.size()),
                pairing.answerOf(file),
                given(named),
                TestFolder.ROOT,
                null));
      } else if (pairing.isCandidate(file)) {
        visitor.skipped(file.path(), "its instance has another answer file");
      } else if (role == Role.ANSWER) {
        refuse(
            file,
            named,
            new InvalidInputException(
                ErrorCode.ORPHAN_ANSWER,
                "the name marks an answer file, but no instance goes with it"));
      } else {
        visitor.skipped(
            file.path(),
            failure == null ? "not the name of an instance" : "a link that leads nowhere");
      }
    }

    private List<Listed> entriesOf(List<Listed> folders) {
      List<Listed> entries = new ArrayList<>();
      for (Listed folder : folders) {
        try {
          entries.addAll(Listing.of(folder));
        } catch (IOException ignored) {
          // The walk reports this folder when it gets to it.
        }
      }
      return entries;
    }

    private void refuse(Listed entry, List<Problem> named, InvalidInputException invalid) {
      visitor.testCase(
          new TestCase(
              entry.path().isEmpty() ? "." : entry.path(),
              new Content.OnDisk(entry.file(), 0),
              null,
              given(named),
              TestFolder.ROOT,
              invalid));
    }

    private List<Problem> given(List<Problem> named) {
      return problem == null ? named : List.of(problem);
    }

    private boolean isOutput(Listed entry) {
      return entry.isFolder() && outputIdentity.equals(Optional.ofNullable(entry.identity()));
    }
  }
}
