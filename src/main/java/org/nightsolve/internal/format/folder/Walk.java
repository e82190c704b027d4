package org.nightsolve.internal.format.folder;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.base.WholeFile;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.catalog.ProblemHints;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.files.Boundary;
import org.nightsolve.internal.files.DiskEntry;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.FileNames;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.MemberTree;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.files.Toml;
import org.nightsolve.internal.format.icpc.PackageReader;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.ProblemBy;
import org.nightsolve.internal.row.Unchecked;

/**
 * Finds the tests of the inputs in path order, holding only the listings of the folders that it is
 * in. Tests from archives can be read until it is closed.
 */
public final class Walk implements AutoCloseable {
  /** Hears what the walk finds, in order. */
  public interface Visitor {
    void testCase(FoundTest file);

    default void skipped(Unchecked file) {}

    default void linkLoop(String path) {}

    /** See {@link Option#PACKAGES}. The faults of its own {@code testset.toml} come only here. */
    default void problemPackage(Entry folder, Testset testset) {}

    /** Why the answer files of a folder may not be compared. It may come more than once. */
    default void advice(String folder, String text) {}

    /** True ends the walk early. */
    default boolean isDone() {
      return false;
    }
  }

  /** What a walk does only on request. */
  public enum Option {
    /** Opens the archives that it meets, and not only those that are inputs. */
    ARCHIVES,
    /**
     * Tells where each test without an answer file may get one, and clears what a killed writer
     * left.
     */
    ANSWER_PLACES,
    /** Skips an answer file that has no instance, for a job that reads no answer files. */
    SKIP_ORPHANS,
    /** Hands over each ICPC package whole, and does not look into it. */
    PACKAGES,
    /** With {@link #PACKAGES}: ignores tests, opens every zip, and refuses outward links. */
    ONLY_PACKAGES
  }

  /** Why an archive in a folder is skipped. */
  public static final String CLOSED = "an archive; --archives reads it";

  /** An archive may hold itself. */
  private static final int MAX_ARCHIVE_DEPTH = 200;

  private final Inputs inputs;
  private final PathFilter filter;
  private final ProblemHints given;
  private final Path output;
  private final Set<Option> options;
  private final Archives archives = new Archives();
  private @Nullable Languages languages;

  /**
   * Prepares a walk, which can be made any number of times.
   *
   * @param problem what every file is, if the user said so
   * @param output the folder of the reports, which is passed over
   */
  public Walk(
      Inputs inputs,
      PathFilter filter,
      @Nullable BuiltinProblem problem,
      Path output,
      Option... options) {
    this.inputs = inputs;
    this.filter = filter;
    this.given = problem == null ? ProblemHints.NONE : ProblemHints.of(problem, ProblemBy.OPTION);
    this.output = output;
    this.options = Set.of(options);
  }

  /**
   * Has the programs read that {@code testset.toml} files name, for a command that starts programs.
   */
  public Walk readingPrograms(Languages known) {
    languages = known;
    return this;
  }

  public void run(Visitor visitor) {
    Object reports = DiskEntry.of(null, output, false).map(Entry::identity).orElse(output);
    Predicate<Entry> passedOver = folder -> folder.identity().equals(reports);
    Listing root = Listing.of(inputs.top(), inputs.tree, inputs.tree.given, passedOver);
    Testset above = Testset.above(inputs.root, languages);
    Path abovePartner = Surroundings.aboveLonePartner(inputs, output);
    Surroundings surroundings =
        abovePartner != null || options.contains(Option.ANSWER_PLACES)
            ? Surroundings.atRoot(root, inputs.root, passedOver)
            : null;
    new Pass(visitor, new FoundTests(visitor, options, abovePartner), above.faults())
        .run(Folder.root(root, above, given, filter.includesAll(), surroundings, filter));
  }

  /** Refuses an output folder that is someone's test set, or would hide tests from this walk. */
  public void requireOutputApart() {
    new OutputCheck(inputs, filter, output).run();
  }

  @Override
  public void close() {
    archives.close();
  }

  /** It keeps a stack of its own, as folders may be nested thousands deep. */
  private final class Pass {
    private final Visitor visitor;
    private final FoundTests testCases;
    private final Deque<Folder> open = new ArrayDeque<>();
    private final Set<Object> identities = new HashSet<>();
    private final Deque<Testset.Fault> faultsAbove;

    /** The top folder of the archive that the walk is in, and how many entries it has shown. */
    private @Nullable Folder archive;

    private long archiveEntries;

    Pass(Visitor visitor, FoundTests testCases, List<Testset.Fault> faultsAbove) {
      this.visitor = visitor;
      this.testCases = testCases;
      this.faultsAbove = new ArrayDeque<>(faultsAbove);
    }

    void run(Folder root) {
      push(root);
      while (!open.isEmpty() && !visitor.isDone()) {
        Folder folder = open.getFirst();
        ListedFile file = folder.next();
        while (open.size() == 1
            && !faultsAbove.isEmpty()
            && (file == null || PathOrder.compareNames("..", file.entry.name()) < 0)) {
          testCases.refuse(folder, faultsAbove.pop());
        }
        if (file == null) {
          pop();
        } else if (archive != null && ++archiveEntries > 2L * MemberTree.MAX_ENTRIES) {
          testCases.refuse(
              folder,
              file.entry,
              new BadArchiveException(
                  "the archive's links lead to more entries than the limit; the rest of it is not"
                      + " read"));
          while (archive != null) {
            pop();
          }
        } else {
          visit(folder, file);
        }
      }
    }

    private void visit(Folder folder, ListedFile file) {
      Entry entry = file.entry;
      String path = entry.path();
      if (filter.excludesItself(path) || folder.holdsReports(entry)) {
        return;
      } else if (!entry.isFolder() && entry.name().equals(FileNames.TESTSET)) {
        folder.testset.faults().forEach(fault -> testCases.refuse(folder, fault));
      } else if (!folder.listing.covers(entry)) {
        clearIfAbandoned(entry);
      } else if (isMisnamedTestset(entry)) {
        testCases.refuse(
            folder,
            new Testset.Fault(
                path,
                Toml.fault(
                    null, "it is not read, as its name must be exactly " + FileNames.TESTSET)));
      } else if (options.contains(Option.ONLY_PACKAGES)) {
        lookForPackages(folder, entry);
      } else if (entry.isFolder()) {
        enter(folder, entry, folder.listing.nodeOf(entry));
      } else if (entry.isArchive() && !folder.brokenOnPurpose) {
        visitArchive(folder, entry);
      } else if (folder.included || filter.includesItself(path)) {
        testCases.visit(folder, file, path);
      }
    }

    private static boolean isMisnamedTestset(Entry entry) {
      return !entry.isFolder()
          && (entry.name().equalsIgnoreCase(FileNames.TESTSET)
              || entry.name().equalsIgnoreCase(FileNames.TESTSET + ".txt"));
    }

    private void clearIfAbandoned(Entry entry) {
      Path file = entry.file();
      if (options.contains(Option.ANSWER_PLACES) && file != null && entry.boundary().holds(file)) {
        WholeFile.deleteIfAbandoned(file);
      }
    }

    private void lookForPackages(Folder folder, Entry entry) {
      boolean isZip =
          entry.name().matches("(?is).*\\.(zip|kpp)") || (entry.isInput() && entry.isArchive());
      IOException failure = entry.failure();
      if (entry.isOutwardLink() && (entry.isFolder() || isZip)) {
        testCases.refuse(folder, entry, new IOException("it is " + Boundary.OUTWARD));
      } else if (entry.isFolder()) {
        enter(folder, entry, folder.listing.nodeOf(entry));
      } else if (isZip && open.size() < MAX_ARCHIVE_DEPTH) {
        openArchive(folder, entry);
      } else if (entry.isInput()) {
        testCases.refuse(
            folder,
            new Testset.Fault(
                entry.path(),
                new InvalidInputException(
                    ErrorCode.BAD_PACKAGE, "a package is a folder, or a .zip or .kpp file")));
      } else if (failure != null
          && (failure instanceof BadArchiveException || !entry.name().contains("."))) {
        // A link that leads nowhere may have been a package.
        testCases.refuse(folder, entry, failure);
      }
    }

    private void visitArchive(Folder folder, Entry file) {
      if (archive != null) {
        testCases.refuse(
            folder,
            file,
            new BadArchiveException(
                "an archive within an archive is not read; unpack the outer one"));
      } else if (!folder.listing.nodeOf(file).given && !options.contains(Option.ARCHIVES)) {
        testCases.skip(folder, file.path(), CLOSED, Unchecked.Kind.ARCHIVE);
      } else {
        openArchive(folder, file);
      }
    }

    private void openArchive(Folder folder, Entry file) {
      try {
        enter(folder, archives.open(file), folder.listing.nodeOf(file));
        if (archive == null) {
          archive = open.getFirst();
          archiveEntries = 0;
        }
      } catch (IOException e) {
        testCases.refuse(folder, file, e);
      }
    }

    private void enter(Folder folder, Entry subfolder, Inputs.Node node) {
      if (identities.contains(subfolder.identity())) {
        visitor.linkLoop(subfolder.path());
      } else {
        push(
            folder.enter(
                subfolder, node, folder.included || filter.includesItself(subfolder.path())));
      }
    }

    private void push(Folder folder) {
      open.push(folder);
      identities.add(folder.listing.folder().identity());
      if (options.contains(Option.PACKAGES)
          && folder.listing.isWhole()
          && PackageReader.isPackage(folder.listing.folder())) {
        visitor.problemPackage(folder.listing.folder(), folder.testset);
        folder.skipAll();
      } else if (folder.advice != null) {
        visitor.advice("./", folder.advice);
      }
      if (folder.listing.failure() != null) {
        testCases.refuse(folder, folder.listing.folder(), folder.listing.failure());
      }
    }

    private void pop() {
      Folder left = open.pop();
      identities.remove(left.listing.folder().identity());
      archive = left.equals(archive) ? null : archive;
    }
  }
}
