package org.nightsolve.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.stream.Stream;
import org.nightsolve.internal.report.terminal.Terminal;

/** A command that has ended. */
public record Finished(int exitCode, String out, String err) {
  /** Runs a command in this JVM. */
  public static Finished nightsolve(Object... args) {
    return withInput("", args);
  }

  static Finished withInput(String input, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exitCode =
        Main.execute(
            new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err),
            Stream.of(args).map(String::valueOf).toArray(String[]::new));
    return new Finished(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }
}
