package org.nightsolve.internal.ctd;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.nightsolve.internal.base.Deadline;

/**
 * A parsed checktestdata script. It is immutable, so any number of threads may validate with it.
 *
 * <p>Parsing turns the script into a tree of closures whose variables are numbered slots. All that
 * changes while a test is read is in a {@link Machine}, made anew for each test.
 */
public final class CtdScript {
  private final Command program;
  private final int variables;
  private final int constants;

  private CtdScript(Command program, int variables, int constants) {
    this.program = program;
    this.variables = variables;
    this.constants = constants;
  }

  /** Parses the bytes of a script file, which messages will call {@code name}. */
  public static CtdScript parse(String name, byte[] text) throws ScriptException {
    Tokens tokens = new Tokens(name, new String(text, StandardCharsets.ISO_8859_1));
    ExpressionParser expressions = new ExpressionParser(tokens);
    Command program = new CommandParser(tokens, expressions).program();
    return new CtdScript(program, expressions.variables(), expressions.constants());
  }

  /**
   * Says why the test is invalid, or nothing if it is valid.
   *
   * @throws ScriptException if the script is at fault, which leaves the test undecided
   * @throws Deadline.Expired if the time is up
   */
  public Optional<Rejection> validate(byte[] test, Deadline deadline) throws ScriptException {
    try {
      program.run(new Machine(new Input(test), variables, constants, deadline));
      return Optional.empty();
    } catch (Input.Rejected rejected) {
      return Optional.of(rejected.rejection);
    }
  }
}
