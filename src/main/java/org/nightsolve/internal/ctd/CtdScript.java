package org.nightsolve.internal.ctd;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.nightsolve.internal.base.Deadline;

/**
 * A parsed checktestdata script. Any number of threads may validate with it.
 *
 * <p>Parsing turns the script into a tree of closures whose variables are numbered slots. All that
 * changes while a test is read is in a {@link Machine}, made anew for each test.
 */
public final class CtdScript {
  private final Command program;
  private final int variables;

  private CtdScript(Command program, int variables) {
    this.program = program;
    this.variables = variables;
  }

  /** Parses the bytes of a script file, which messages will call {@code name}. */
  public static CtdScript parse(String name, byte[] text) throws ScriptException {
    Tokens tokens = new Tokens(name, new String(text, StandardCharsets.ISO_8859_1));
    ExpressionParser expressions = new ExpressionParser(tokens);
    Command program = new CommandParser(tokens, expressions).program();
    return new CtdScript(program, expressions.variables());
  }

  /**
   * Says why the test is invalid, or nothing if it is valid. The test need not fit in memory.
   *
   * @throws ScriptException if the script is at fault, which leaves the test undecided
   * @throws Deadline.Expired if the time is up
   */
  public Optional<Rejection> validate(InputStream test, Deadline deadline)
      throws ScriptException, IOException {
    try {
      program.run(new Machine(new Input(test), variables, deadline));
      return Optional.empty();
    } catch (Input.Rejected rejected) {
      return Optional.of(rejected.rejection);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }
}
