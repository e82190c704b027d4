package org.nightsolve.internal.report.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.report.CsvWriter;

/**
 * A command's three streams. Unlike {@code System.out}, standard output here fails loudly, so that
 * a full disk cannot pass for success.
 */
public final class Terminal {
  /** The colours in use, with their escape codes. */
  public enum Colour {
    RED("\u001b[31m"),
    GREEN("\u001b[32m"),
    YELLOW("\u001b[33m"),
    BOLD("\u001b[1m");

    private final String code;

    Colour(String code) {
      this.code = code;
    }
  }

  private final InputStream in;
  private final OutputStream out;
  private final OutputStream err;
  private final boolean coloured;
  private final boolean live;

  /** Whether standard output is a terminal, which would obey control characters. */
  private final boolean watched;

  /** Streams that no person is watching. */
  public Terminal(InputStream in, OutputStream out, OutputStream err) {
    this(in, out, err, false, false, false);
  }

  public Terminal(
      InputStream in,
      OutputStream out,
      OutputStream err,
      boolean watched,
      boolean coloured,
      boolean live) {
    this.watched = watched;
    this.in = in;
    this.out = new BufferedOutputStream(out, 1 << 16);
    this.err = err;
    this.coloured = coloured;
    this.live = live;
  }

  /** Java cannot tell which of its streams is a terminal, so the launcher says. */
  public static Terminal ofProcess() {
    boolean capable = !"dumb".equals(System.getenv("TERM"));
    boolean watched = Boolean.getBoolean("nightsolve.stdout.terminal");
    boolean colourWanted = Objects.requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty();
    return new Terminal(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        watched,
        capable && colourWanted && watched,
        capable && Boolean.getBoolean("nightsolve.stderr.terminal"));
  }

  public InputStream in() {
    return in;
  }

  public boolean isColoured() {
    return coloured;
  }

  /** Whether a line on standard error can be redrawn. */
  public boolean isLive() {
    return live;
  }

  public String paint(Colour colour, String text) {
    return coloured ? colour.code + text + "\u001b[0m" : text;
  }

  public void print(String text) {
    write(stream -> stream.write(text.getBytes(UTF_8)));
  }

  public void println(String line) {
    print(line + "\n");
  }

  public void write(IOConsumer<OutputStream> content) {
    try {
      content.accept(out);
    } catch (IOException e) {
      throw new CommandException(
          ExitCode.CANNOT_WRITE, "cannot write to standard output: " + Printable.reason(e));
    }
  }

  /** Prints a CSV header, and returns what prints the lines. */
  public Consumer<@Nullable Object[]> csv(List<String> columns) {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    CsvWriter csv = Uncheck.get(() -> new CsvWriter(columns, CsvWriter.Dialect.PLAIN, text));
    Runnable print =
        () ->
            write(
                stream -> {
                  csv.flush();
                  text.writeTo(stream);
                  text.reset();
                });
    print.run();
    return cells -> {
      Uncheck.accept(
          csv::write,
          Stream.of(cells)
              .map(cell -> watched && cell instanceof String name ? Printable.escape(name) : cell)
              .toArray());
      print.run();
    };
  }

  public void flush() {
    write(OutputStream::flush);
  }

  public void error(@Nullable String message) {
    note("nightsolve: " + message);
  }

  public void warning(String message) {
    error("warning: " + message);
  }

  /** A line on standard error, made safe to show. */
  public void note(String line) {
    toStandardError(Printable.escape(line) + "\n");
  }

  /** Replaces the line that the cursor is on, if there is a cursor. An empty text clears it. */
  public void redraw(String text) {
    if (live) {
      // With wrapping off meanwhile, so that a narrow window cuts the line and does not scroll.
      toStandardError("\r\u001b[?7l" + text + "\u001b[K\u001b[?7h");
    }
  }

  private void toStandardError(String text) {
    try {
      err.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      // There is nowhere left to say so.
    }
  }
}
