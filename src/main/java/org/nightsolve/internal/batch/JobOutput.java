package org.nightsolve.internal.batch;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.store.StoredRow;

/** Where a job records its results. Text from users may be passed as it is. */
public interface JobOutput {
  /** Adds a file's rows to the results, or counts it as set aside. Paths come in their order. */
  void add(FileResult file) throws IOException;

  /** The first row that this job last had for the path that is to be added next. */
  @Nullable StoredRow previous(String path) throws IOException;

  /** Adds a line to one of the job's {@linkplain Job#tables tables}. */
  <R> void write(Table<R> table, R item) throws IOException;

  /** Writes a text file into the run's folder, under a relative name that the job has made safe. */
  void file(String name, String text) throws IOException;

  /** Adds a part to the page. */
  void section(Section section);

  /**
   * Adds a line to the terminal's summary, above the counts. The mail of {@code --quiet} omits it.
   */
  void print(String line);

  /** Adds a sentence to the last lines of the terminal's summary, and to the page's head. */
  void note(String sentence);

  /**
   * Says that a path is likely not checked as its user means. The mail tells it once, and later
   * summaries repeat it.
   */
  void hint(String path, String text);

  /**
   * Reports a failure that has no row. It exits 3, and counts as new for {@code --fail-on} unless
   * the previous run had a finding of the same name.
   */
  void finding(String name, String message, String advice) throws IOException;

  /**
   * Registers tests that have no rows, so that a deleted one is still reported. Call it once, after
   * the last row.
   *
   * @param leftOut whether a filter leaves out a test's path
   */
  void usesTests(List<FileResult> tests, Predicate<String> leftOut) throws IOException;

  /** See {@link Plan#warn}. */
  void warn(String message);
}
