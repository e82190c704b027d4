package org.nightsolve.internal.batch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.config.ConfigurationSource;
import org.apache.logging.log4j.core.config.xml.XmlConfiguration;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.Installation;
import org.nightsolve.internal.base.Printable;

/**
 * The rolling log. Log4j takes as long to start as a small run takes in all, so it starts and
 * writes on a thread of its own. A log that cannot be written never fails a run.
 */
final class RunLog implements AutoCloseable {
  private static final String CONFIGURATION = "log4j2.xml";
  private static final int LINES_OF_A_KIND = 50;
  private static final int CLOSING_SECONDS = 10;

  private final BlockingQueue<Optional<Consumer<LoggerContext>>> lines =
      new LinkedBlockingQueue<>();
  private final Map<String, Integer> repeats = new ConcurrentHashMap<>();
  private final Thread thread;
  private final Consumer<String> user;

  /** The user hears of each warning, and of a log that cannot be written. */
  RunLog(Path folder, Consumer<String> user) {
    this.user = user;
    thread = new Thread(() -> write(folder), "nightsolve-log");
    thread.setDaemon(true);
    thread.start();
  }

  void info(String message) {
    add("INFO", message, null);
  }

  void warn(String message) {
    if (hasRoomFor("warnings")) {
      add("WARN", message, null);
      user.accept(message);
    }
  }

  void error(String message, @Nullable Throwable cause) {
    add("ERROR", message, cause);
  }

  /** Whether one more line of a kind that could come for every file is still to be logged. */
  boolean hasRoomFor(String kind) {
    int count = repeats.merge(kind, 1, Integer::sum);
    if (count == LINES_OF_A_KIND + 1) {
      info("further " + kind + " are not logged");
    }
    return count <= LINES_OF_A_KIND;
  }

  @Override
  public void close() {
    lines.add(Optional.empty());
    try {
      thread.join(TimeUnit.SECONDS.toMillis(CLOSING_SECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void add(String level, String message, @Nullable Throwable cause) {
    lines.add(
        Optional.of(
            context ->
                context
                    .getLogger("nightsolve")
                    .log(Level.valueOf(level), Printable.escape(message), cause)));
  }

  private void write(Path folder) {
    try (LoggerContext context = start(folder)) {
      for (var line = lines.take(); line.isPresent(); line = lines.take()) {
        line.get().accept(context);
      }
    } catch (IOException e) {
      user.accept("the log in " + folder + " cannot be written: " + Printable.reason(e));
    } catch (InterruptedException | RuntimeException e) {
      user.accept("the log in " + folder + " cannot be written: " + e.getMessage());
    }
  }

  private static LoggerContext start(Path folder) throws IOException {
    // Log4j tells only its own status logger of a file that it cannot open.
    Folders.create(folder);
    Files.newOutputStream(
            folder.resolve("nightsolve.log"),
            StandardOpenOption.CREATE,
            StandardOpenOption.APPEND,
            LinkOption.NOFOLLOW_LINKS)
        .close();
    // Log4j's own hook would stop it before the last lines of an interrupted run.
    System.setProperty("log4j2.shutdownHookEnabled", "false");
    System.setProperty("nightsolve.logs", folder.toString());

    try (InputStream in = Installation.open(CONFIGURATION)) {
      LoggerContext context = new LoggerContext("nightsolve");
      context.start(new XmlConfiguration(context, new ConfigurationSource(in)));
      if (context.getConfiguration().getAppenders().isEmpty()) {
        throw new IOException(CONFIGURATION + " is damaged, or has no appender");
      }
      return context;
    }
  }
}
