package org.nightsolve.internal.job.folders;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.Task;
import org.nightsolve.internal.files.FileBytes;
import org.nightsolve.internal.format.folder.FoundTest;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Status;

/**
 * A job's work on one test of the four problems. Whatever the file holds, it ends in a result.
 *
 * @param <T> that result
 */
public final class TestTask<T> implements Task<T> {
  /** The worst case is a file of tiny cases, each ten bytes long and a row of its own. */
  private static final int HEAP_BYTES_PER_FILE_BYTE = 24;

  private static final int HEAP_BYTES_PER_FILE = 1024;
  private static final int HEAP_BYTES_PER_ROW = 200;

  /** A read is given up only after this long, however short the timeout is. */
  private static final Duration MIN_HANG = Duration.ofSeconds(2);

  /**
   * What a job does with one test.
   *
   * @param <T> the result
   */
  public interface Step<T> {
    T on(TestReader reader) throws InvalidInputException;
  }

  /**
   * A job's step, with what the task must know of its results.
   *
   * @param ofFailure makes the result of a file that has only a failing row, or is set aside
   * @param fileOf gives a result's rows
   * @param isQuick see {@link Task#isQuick}
   * @param keptBytes how much of the heap a result holds beside its rows
   * @param <T> the result for one test
   */
  public record Work<T>(
      Step<T> step,
      Function<FileResult, T> ofFailure,
      Function<T, FileResult> fileOf,
      boolean isQuick,
      ToLongFunction<T> keptBytes) {
    public Work(
        Step<T> step,
        Function<FileResult, T> ofFailure,
        Function<T, FileResult> fileOf,
        boolean isQuick) {
      this(step, ofFailure, fileOf, isQuick, result -> 0);
    }

    /** Quick work that yields nothing but rows. */
    public static Work<FileResult> ofRows(Step<FileResult> step) {
      return new Work<>(step, file -> file, file -> file, true);
    }
  }

  private final FoundTest test;
  private final Work<T> work;
  private final FileRules rules;
  private final BooleanSupplier mayGuess;
  private final BiConsumer<String, Throwable> faults;
  private volatile @Nullable TestReader running;
  private long start;

  TestTask(
      FoundTest test,
      Work<T> work,
      FileRules rules,
      BooleanSupplier mayGuess,
      BiConsumer<String, Throwable> faults) {
    this.mayGuess = mayGuess;
    this.test = test;
    this.work = work;
    this.rules = rules;
    this.faults = faults;
  }

  @Override
  public T run() {
    TestReader reader = new TestReader(test, rules, Deadline.after(rules.timeout()), mayGuess);
    start = System.nanoTime();
    running = reader;
    try {
      Optional<String> reason = reader.reasonToSetAside();
      return reason.isPresent()
          ? work.ofFailure().apply(test.setAside(reason.get()))
          : work.step().on(reader);
    } catch (InvalidInputException invalid) {
      return work.ofFailure().apply(reader.invalid(invalid));
    } catch (OutOfMemoryError e) {
      return work.ofFailure().apply(reader.invalid(InvalidInputException.tooLargeForHeap()));
    } catch (Deadline.Expired e) {
      return timedOut(
          reader,
          "not solved within " + Words.seconds(rules.timeout()) + "; --timeout gives it longer");
    } catch (CommandException e) {
      throw e;
    } catch (RuntimeException | StackOverflowError e) {
      faults.accept(test.path(), e);
      return work.ofFailure().apply(reader.failed(Status.ERROR, Diagnostic.ofOwnFault()));
    }
  }

  @Override
  public long heapBytes() {
    long bytes =
        bytesToRead(test.input())
            + (test.answer() == null ? 0 : bytesToRead(test.answer().content()));
    return HEAP_BYTES_PER_FILE + HEAP_BYTES_PER_FILE_BYTE * bytes;
  }

  @Override
  public long heapBytesOf(T result) {
    return HEAP_BYTES_PER_FILE
        + work.keptBytes().applyAsLong(result)
        + (long) HEAP_BYTES_PER_ROW * work.fileOf().apply(result).outcomes().size();
  }

  @Override
  public boolean isQuick() {
    return work.isQuick();
  }

  @Override
  public Optional<T> resultIfHung() {
    TestReader reader = running;
    long allowed = Math.max(rules.timeout().toNanos(), MIN_HANG.toNanos());
    return reader != null && reader.isReading() && System.nanoTime() - start > allowed
        ? Optional.of(
            timedOut(
                reader,
                "not read within "
                    + Words.seconds(rules.timeout())
                    + "; its drive may not be answering"))
        : Optional.empty();
  }

  private T timedOut(TestReader reader, String message) {
    return work.ofFailure().apply(reader.failed(Status.TIMEOUT, Diagnostic.of(null, message)));
  }

  private static long bytesToRead(Content file) {
    return file.size() > FileBytes.LIMIT ? 0 : file.size();
  }
}
