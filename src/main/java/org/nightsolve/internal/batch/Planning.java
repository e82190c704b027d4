package org.nightsolve.internal.batch;

import java.util.function.Consumer;
import org.nightsolve.internal.row.Unchecked;

/**
 * The batch sequence's side of a job's {@link Plan}.
 *
 * @param <T> the result of one task
 */
final class Planning<T> implements Plan<T> {
  private final Consumer<Task<Step<T>>> scheduler;
  private final RunLog log;
  private long tasks;

  Planning(Consumer<Task<Step<T>>> scheduler, RunLog log) {
    this.scheduler = scheduler;
    this.log = log;
  }

  /** Has the job plan its tasks, and returns their number. */
  long of(Job<T> job) {
    job.plan(this);
    return tasks;
  }

  @Override
  public void add(Task<T> task) {
    tasks++;
    scheduler.accept(Step.of(task));
  }

  @Override
  public void skipped(Unchecked file) {
    scheduler.accept(Task.done(new Step<>(null, file)));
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
}
