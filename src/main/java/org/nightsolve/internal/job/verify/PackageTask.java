package org.nightsolve.internal.job.verify;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.Plan;
import org.nightsolve.internal.batch.Task;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.format.icpc.Finding;
import org.nightsolve.internal.format.icpc.PackageCase;
import org.nightsolve.internal.format.icpc.PackageException;
import org.nightsolve.internal.format.icpc.PackageReader;
import org.nightsolve.internal.job.Bench;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Subject;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.verdict.Evaluator;

/**
 * Verifies one package, and turns the outcome into rows. Whatever goes wrong is the package's row.
 */
record PackageTask(FoundPackage found, Bench bench, VerifyOptions options, Plan<?> plan)
    implements Task<PackageTask.Report> {
  private static final long HEAP_BYTES = 4 << 20;
  private static final long HEAP_BYTES_A_LINE = 500;
  private static final int TESTS_PER_BUILD = 20;
  private static final int MAX_MESSAGES_OF_A_KIND = 3;

  /**
   * What is recorded of one package.
   *
   * @param rows in path order
   * @param warnings each by its name and in words
   * @param table null where there is no package, or it could not be read
   */
  record Report(
      FoundPackage found,
      List<FileResult> rows,
      List<TestRun> lines,
      List<String> warnings,
      Overview.@Nullable PackageTable table) {}

  /** Most of a package's time goes to building its submissions, and running each on every test. */
  @Override
  public long weight() {
    try {
      Problem problem =
          found.entry() == null
              ? null
              : PackageReader.read(found.entry(), options.resolver()).problem();
      return problem == null
          ? 0
          : (1L + problem.solutions().size()) * (TESTS_PER_BUILD + problem.tests().size());
    } catch (PackageException e) {
      return 0;
    }
  }

  @Override
  public long heapBytes() {
    return HEAP_BYTES;
  }

  @Override
  public long heapBytesOf(Report report) {
    return Math.min(HEAP_BYTES, HEAP_BYTES_A_LINE * (report.rows().size() + report.lines().size()));
  }

  @Override
  public Report run() {
    Entry folder = found.entry();
    if (folder == null) {
      return new Report(found, inOrder(List.of()), List.of(), List.of(), null);
    }
    try (Evaluator evaluator = bench.evaluator()) {
      return report(
          new PackageVerifier(bench, evaluator, options, found.prefix(), folder).verify());
    } catch (PackageException e) {
      return broken(packageRow(List.of(e.finding())));
    } catch (IOException e) {
      return broken(unreadable("a file", e));
    } catch (UncheckedIOException e) {
      return broken(
          unreadable(String.valueOf(e.getMessage()), Objects.requireNonNull(e.getCause())));
    } catch (CommandException e) {
      throw e;
    } catch (OutOfMemoryError e) {
      return broken(
          ownRow(List.of(), Status.INVALID, InvalidInputException.tooLargeForHeap().diagnostic()));
    } catch (RuntimeException | StackOverflowError e) {
      plan.fault(found.prefix() + "problem.yaml", e);
      return broken(ownRow(List.of(), Status.ERROR, Diagnostic.ofOwnFault()));
    }
  }

  private FileResult unreadable(String what, IOException cause) {
    ErrorCode code =
        cause instanceof BadArchiveException ? ErrorCode.BAD_ARCHIVE : ErrorCode.BAD_PACKAGE;
    return ownRow(
        List.of(),
        Status.INVALID,
        Diagnostic.of(code, what + " cannot be read: " + Printable.reason(cause)));
  }

  private Report broken(FileResult row) {
    return new Report(found, inOrder(List.of(row)), List.of(), List.of(), null);
  }

  private Report report(Verification result) throws IOException {
    List<FileResult> rows = new ArrayList<>(List.of(packageRow(result.findings())));
    Map<String, TestCase> tests =
        result.read().cases().stream()
            .map(PackageCase::test)
            .collect(Collectors.toMap(TestCase::path, test -> test));
    for (Map.Entry<String, Outcome> row : result.tests().entrySet()) {
      TestCase test = tests.get(row.getKey());
      rows.add(
          row(
              row.getKey(),
              test == null
                  ? new Subject.Container(found.prefix() + row.getKey(), null, null)
                  : test.subject(found.prefix()),
              row.getValue()));
    }
    String testsHash = result.problem().testsHash();
    for (Verification.Submission submission : result.submissions()) {
      Source source = submission.solution().source();
      rows.add(
          row(
              source.path(),
              new Subject.Program(source.bytes(), source.sha256(), submission.score(), testsHash),
              submission.outcome()));
    }

    return new Report(
        found,
        inOrder(rows),
        result.submissions().stream().flatMap(submission -> submission.lines().stream()).toList(),
        byKind(result.findings()).entrySet().stream()
            .filter(kind -> kind.getKey().isWarning())
            .map(kind -> words(kind.getKey(), kind.getValue()))
            .toList(),
        Overview.table(result));
  }

  private List<FileResult> inOrder(List<FileResult> rows) {
    return Stream.concat(found.rows().stream(), rows.stream())
        .sorted(Comparator.comparing(FileResult::path, PathOrder::compare))
        .toList();
  }

  private FileResult row(String path, Subject subject, Outcome outcome) {
    return FileResult.of(found.prefix() + path, found.folder(), found.name(), subject, outcome);
  }

  /** The gravest kind of finding gives the code, and every kind has its words in the message. */
  private FileResult packageRow(List<Finding> findings) {
    Map<Finding.Kind, List<String>> byKind = byKind(findings);
    List<String> warnings =
        byKind.keySet().stream().filter(Finding.Kind::isWarning).map(Finding.Kind::label).toList();
    ErrorCode code = options.strict() && !warnings.isEmpty() ? ErrorCode.STRICT : null;
    if (byKind.containsKey(Finding.Kind.UNSUPPORTED)) {
      code = ErrorCode.UNSUPPORTED;
    } else if (byKind.containsKey(Finding.Kind.BAD_PACKAGE)) {
      code = ErrorCode.BAD_PACKAGE;
    }
    String message =
        byKind.entrySet().stream()
            .map(kind -> words(kind.getKey(), kind.getValue()))
            .collect(Collectors.joining(". "));
    return ownRow(
        warnings,
        code == null ? Status.PASS : Status.INVALID,
        findings.isEmpty() ? null : Diagnostic.of(code, message));
  }

  private static Map<Finding.Kind, List<String>> byKind(List<Finding> findings) {
    Map<Finding.Kind, List<String>> byKind = new EnumMap<>(Finding.Kind.class);
    findings.stream()
        .distinct()
        .forEach(
            finding ->
                byKind
                    .computeIfAbsent(finding.kind(), kind -> new ArrayList<>())
                    .add(finding.message()));
    return byKind;
  }

  private static String words(Finding.Kind kind, List<String> messages) {
    // A submission without a compiler has no row, so this is the one place that names it.
    int shown =
        kind == Finding.Kind.NO_COMPILER
            ? messages.size()
            : Math.min(messages.size(), MAX_MESSAGES_OF_A_KIND);
    return (kind.isWarning() ? kind.label() + ": " : "")
        + String.join("; ", messages.subList(0, shown))
        + (shown < messages.size()
            ? "; and " + Words.grouped(messages.size() - shown) + " more"
            : "");
  }

  private FileResult ownRow(List<String> warnings, Status status, @Nullable Diagnostic diagnostic) {
    Content file =
        Objects.requireNonNull(found.entry())
            .child("problem.yaml")
            .filter(entry -> !entry.isFolder() && !entry.isOutwardLink())
            .map(Entry::content)
            .orElse(null);
    String hash;
    try {
      hash = file == null ? null : Sha256.of(file);
    } catch (IOException e) {
      hash = null; // Reading the package has met the same failure, and the diagnostic tells of it.
    }
    return new FileResult(
        found.prefix() + "problem.yaml",
        found.folder(),
        found.name(),
        new Subject.Container(
            StringUtils.chop(found.prefix()), file == null ? null : file.size(), hash),
        warnings,
        List.of(Outcome.ofFile(status, diagnostic)));
  }
}
