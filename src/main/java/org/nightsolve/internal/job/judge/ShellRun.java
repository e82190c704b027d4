package org.nightsolve.internal.job.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.nightsolve.internal.error.CommandException;

/**
 * One run of a command to its end.
 *
 * @param output standard output, up to the cap
 * @param errorTail the end of standard error
 */
record ShellRun(Ending ending, int exitStatus, byte[] output, String errorTail, long nanos) {
  enum Ending {
    EXITED,
    TIMED_OUT,
    OUTPUT_CAPPED
  }

  private static final int TAIL_BYTES = 400;
  private static final int CHUNK = 8192;

  /** How long pipes may stay open after the tree is dead, held by a process that left it. */
  private static final int DRAIN_SECONDS = 5;

  private static final ExecutorService PIPES =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "nightsolve-pipe");
            thread.setDaemon(true);
            return thread;
          });

  /** Each pipe has its own thread, so that no program can block us by not reading or not ending. */
  static ShellRun of(String command, byte[] input, int outputCap, Duration timeout)
      throws IOException {
    ProcessTree tree = ProcessTree.start(command);
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    PIPES.execute(() -> feed(tree.shell, input));
    CompletableFuture<Void> drained =
        CompletableFuture.allOf(
            CompletableFuture.runAsync(() -> collect(tree, output, outputCap), PIPES),
            CompletableFuture.runAsync(() -> keepTail(tree.shell, errors), PIPES));
    boolean exited;
    long nanos;
    try {
      exited = tree.shell.waitFor(timeout.toNanos(), TimeUnit.NANOSECONDS);
      nanos = System.nanoTime() - tree.started;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw CommandException.interrupted();
    } finally {
      tree.end();
    }
    drained.completeOnTimeout(null, DRAIN_SECONDS, TimeUnit.SECONDS).join();
    Ending ending = exited ? Ending.EXITED : Ending.TIMED_OUT;
    return new ShellRun(
        output.size() > outputCap ? Ending.OUTPUT_CAPPED : ending,
        exited ? tree.shell.exitValue() : -1,
        output.toByteArray(),
        new String(tail(errors), UTF_8).strip(),
        nanos);
  }

  private static void feed(Process process, byte[] input) {
    try (OutputStream in = process.getOutputStream()) {
      in.write(input);
    } catch (IOException e) {
      // A program need not read its input.
    }
  }

  private static void collect(ProcessTree tree, ByteArrayOutputStream output, int cap) {
    drain(tree.shell.getInputStream(), output, () -> output.size() <= cap);
    if (output.size() > cap) {
      tree.kill();
    }
  }

  private static void keepTail(Process process, ByteArrayOutputStream errors) {
    drain(
        process.getErrorStream(),
        errors,
        () -> {
          byte[] tail = tail(errors);
          errors.reset();
          errors.writeBytes(tail);
          return true;
        });
  }

  private static void drain(InputStream pipe, ByteArrayOutputStream into, BooleanSupplier goOn) {
    byte[] chunk = new byte[CHUNK];
    try (pipe) {
      while (goOn.getAsBoolean()) {
        int count = pipe.read(chunk);
        if (count < 0) {
          return;
        }
        into.write(chunk, 0, count);
      }
    } catch (IOException e) {
      // The pipe was closed under us, which ends it too.
    }
  }

  private static byte[] tail(ByteArrayOutputStream stream) {
    byte[] bytes = stream.toByteArray();
    return Arrays.copyOfRange(bytes, Math.max(0, bytes.length - TAIL_BYTES), bytes.length);
  }
}
