package org.nightsolve.internal.batch;

import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Unchecked;
import org.nightsolve.internal.store.StoredJudgements;
import org.nightsolve.internal.store.StoredRun;

/** The batch sequence's side of a job's {@link Plan}. */
final class Planning implements Closeable {
  private final RunLog log;

  /** The previous run, until its judgements are first asked for. */
  private @Nullable StoredRun unopened;

  private @Nullable StoredJudgements judgements;
  private boolean damaged;

  Planning(@Nullable StoredRun previous, RunLog log) {
    this.unopened = previous;
    this.log = log;
  }

  /** Has the job plan its tasks, and returns their number. */
  <T> long plan(Job<T> job, Consumer<Task<Step<T>>> scheduler) {
    AtomicLong tasks = new AtomicLong();
    job.plan(
        new Plan<>() {
          @Override
          public void add(Task<T> task) {
            tasks.incrementAndGet();
            scheduler.accept(Step.of(task));
          }

          @Override
          public void skipped(Unchecked file) {
            scheduler.accept(Step.skipping(file));
          }

          @Override
          public Map<String, Judgement> recall(String path) {
            return judgementsOf(path);
          }

          @Override
          public void warn(String message) {
            log.warn(message);
          }

          @Override
          public void log(String message) {
            if (log.hasRoomFor("remarks")) {
              log.info(message);
            }
          }

          @Override
          public void fault(String path, Throwable fault) {
            if (log.hasRoomFor("faults")) {
              log.error("failed on " + path, fault);
            }
          }
        });
    return tasks.get();
  }

  @Override
  public synchronized void close() throws IOException {
    if (judgements != null) {
      judgements.close();
    }
  }

  private synchronized Map<String, Judgement> judgementsOf(String path) {
    try {
      if (unopened != null && !damaged) {
        judgements = unopened.judgements().orElse(null);
        unopened = null;
      }
      return judgements == null || damaged ? Map.of() : judgements.of(path);
    } catch (IOException e) {
      damaged = true;
      log.warn(
          "programs are run again, as the previous run's judgements cannot be read: "
              + StoredRun.reason(e));
      return Map.of();
    }
  }
}
