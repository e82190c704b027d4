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
import org.nightsolve.internal.exec.Engine;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.format.icpc.Finding;
import org.nightsolve.internal.format.icpc.PackageCase;
import org.nightsolve.internal.format.icpc.PackageException;
import org.nightsolve.internal.format.icpc.PackageProgram;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Subject;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.row.Verdict;

/**
 * Verifies one package, and turns the outcome into rows. Whatever goes wrong is the package's row.
 */
final class PackageTask implements Task<PackageReport> {
  private static final long HEAP_BYTES = 4 << 20;
  private static final long HEAP_BYTES_A_LINE = 500;
  private static final int MAX_MESSAGES_OF_A_KIND = 3;

  private final FoundPackage found;
  private final Engine engine;
  private final VerifyOptions options;
  private final PathFilter filter;
  private final Plan<?> plan;
  private final JudgementCache cache;
  private final Hashes hashes = new Hashes();

  PackageTask(
      FoundPackage found, Engine engine, VerifyOptions options, PathFilter filter, Plan<?> plan) {
    this.found = found;
    this.engine = engine;
    this.options = options;
    this.filter = filter;
    this.plan = plan;
    this.cache =
        new JudgementCache(
            options.incremental() ? plan.recall(found.pathOf("problem.yaml")) : Map.of());
  }

  @Override
  public long heapBytes() {
    return HEAP_BYTES;
  }

  @Override
  public long heapBytesOf(PackageReport report) {
    return Math.min(
        HEAP_BYTES,
        HEAP_BYTES_A_LINE
            * (report.rows().size() + report.runs().size() + report.judgements().size()));
  }

  @Override
  public PackageReport run() {
    Entry folder = found.entry();
    if (folder == null) {
      return new PackageReport(found, found.rows(), List.of(), Map.of(), null);
    }
    try {
      return report(
          new PackageVerifier(
                  engine, options, cache, hashes, path -> filter.excludes(found.pathOf(path)))
              .verify(folder));
    } catch (PackageException e) {
      return broken(packageRow(List.of(e.finding())));
    } catch (UncheckedIOException e) {
      IOException cause = Objects.requireNonNull(e.getCause());
      ErrorCode code =
          cause instanceof BadArchiveException ? ErrorCode.BAD_ARCHIVE : ErrorCode.BAD_PACKAGE;
      return broken(
          ownRow(
              List.of(),
              Status.INVALID,
              Diagnostic.of(code, e.getMessage() + " cannot be read: " + Printable.reason(cause))));
    } catch (CommandException e) {
      throw e;
    } catch (OutOfMemoryError e) {
      return broken(
          ownRow(List.of(), Status.INVALID, InvalidInputException.tooLargeForHeap().diagnostic()));
    } catch (RuntimeException | StackOverflowError e) {
      plan.fault(found.pathOf("problem.yaml"), e);
      return broken(
          ownRow(
              List.of(),
              Status.ERROR,
              Diagnostic.of(
                  ErrorCode.SOLVER_FAULT,
                  "nightsolve failed on this package; the log has the trace: " + e)));
    }
  }

  private PackageReport broken(FileResult row) {
    return new PackageReport(found, inOrder(List.of(row)), List.of(), Map.of(), null);
  }

  private PackageReport report(Verification result) {
    List<FileResult> rows = new ArrayList<>(List.of(packageRow(result.findings())));
    Map<String, PackageCase> cases =
        result.problem().cases().stream()
            .collect(Collectors.toMap(PackageCase::path, test -> test));
    result.tests().forEach((path, outcome) -> rows.add(testRow(path, cases.get(path), outcome)));
    List<TestRun> runs = new ArrayList<>();
    for (SubmissionResult submission : result.submissions()) {
      PackageProgram program = submission.submission().program();
      String path = found.pathOf(program.path());
      long bytes = program.files().values().stream().mapToLong(Content::size).sum();
      rows.add(
          FileResult.of(
              path,
              found.folder(),
              found.name(),
              new Subject.Program(bytes, hashes.ofProgram(program), submission.score(), null),
              submission.outcome()));
      if (submission.card() == null) {
        Verdict verdict =
            Verdict.valueOf(
                String.valueOf(Objects.requireNonNull(submission.outcome().answer()).cell()));
        runs.add(
            new TestRun(
                path,
                null,
                Judgement.of(verdict, String.valueOf(submission.outcome().message())),
                false));
      }
      submission
          .runs()
          .forEach(
              (test, line) ->
                  runs.add(
                      new TestRun(
                          path,
                          found.pathOf("data/" + test + ".in"),
                          line.judgement(),
                          line.reused())));
    }
    return new PackageReport(
        found, inOrder(rows), runs, cache.judgements(), PackageTable.of(found, result));
  }

  private List<FileResult> inOrder(List<FileResult> rows) {
    return Stream.concat(found.rows().stream(), rows.stream())
        .sorted(Comparator.comparing(FileResult::path, PathOrder::compare))
        .toList();
  }

  private FileResult testRow(String path, @Nullable PackageCase test, Outcome outcome) {
    return FileResult.of(
        found.pathOf(path),
        found.folder(),
        found.name(),
        test == null
            ? new Subject.Container(found.pathOf(path), null, null)
            : new Subject.Test(
                test.input().size(),
                hashes.of(test.input()),
                test.answer() == null ? null : found.pathOf("data/" + test.name() + ".ans"),
                null,
                null),
        outcome);
  }

  /** The gravest kind of finding gives the code, and every kind has its words in the message. */
  private FileResult packageRow(List<Finding> findings) {
    Map<Finding.Kind, List<String>> byKind = new EnumMap<>(Finding.Kind.class);
    findings.stream()
        .distinct()
        .forEach(
            finding ->
                byKind
                    .computeIfAbsent(finding.kind(), kind -> new ArrayList<>())
                    .add(finding.message()));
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
        found.pathOf("problem.yaml"),
        found.folder(),
        found.name(),
        new Subject.Container(found.path(), file == null ? null : file.size(), hash),
        warnings,
        List.of(Outcome.ofFile(status, diagnostic)));
  }
}
