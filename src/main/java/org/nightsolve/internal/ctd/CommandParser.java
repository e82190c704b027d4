package org.nightsolve.internal.ctd;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses commands and blocks, by recursive descent. */
final class CommandParser {
  private static final Set<String> BLOCK_ENDS = Set.of("END", "ELSE", "");

  private final Tokens tokens;
  private final ExpressionParser expressions;
  private int depth;

  CommandParser(Tokens tokens, ExpressionParser expressions) {
    this.tokens = tokens;
    this.expressions = expressions;
  }

  Command program() throws ScriptException {
    Command body = block();
    Place end = tokens.here();
    if (!tokens.peek().isEmpty()) {
      throw new ScriptException(end, "this " + tokens.peek() + " belongs to no block");
    }
    Place implicit = new Place(end.script(), end.line(), end.column(), "end of the script");
    return Commands.block(List.of(body, Commands.endOfFile(implicit)));
  }

  private Command block() throws ScriptException {
    tokens.requireShallow(depth++);
    List<Command> commands = new ArrayList<>();
    while (!BLOCK_ENDS.contains(tokens.peek())) {
      expressions.startCommand();
      commands.add(
          switch (tokens.peek()) {
            case "REP", "REPI", "WHILE", "WHILEI" -> loop();
            case "IF" -> choice();
            default -> simple("a command");
          });
    }
    depth--;
    return Commands.block(commands);
  }

  private Command loop() throws ScriptException {
    int mark = tokens.mark();
    String keyword = open();
    Reference counter = null;
    if (keyword.endsWith("I")) {
      counter = expressions.reference();
      tokens.expect(",");
    }
    if (keyword.startsWith("WHILE")) {
      Condition condition = expressions.condition();
      Command separator = separator();
      return new Commands.Loop(counter, separator, body(tokens.since(mark))).asLongAs(condition);
    }
    Expression count = expressions.expression();
    Command separator = separator();
    Place place = tokens.since(mark);
    return new Commands.Loop(counter, separator, body(place)).times(count, place);
  }

  private @Nullable Command separator() throws ScriptException {
    Command separator = tokens.accept(",") ? simple("a separator, a command without END") : null;
    tokens.expect(")");
    return separator;
  }

  private Command choice() throws ScriptException {
    int mark = tokens.mark();
    open();
    Condition condition = expressions.condition();
    Place place = close(mark);
    Command then = block();
    Command otherwise = tokens.accept("ELSE") ? block() : machine -> {};
    end(place);
    return machine -> (condition.holds(machine) ? then : otherwise).run(machine);
  }

  private Command body(Place opening) throws ScriptException {
    Command body = block();
    end(opening);
    return body;
  }

  private void end(Place opening) throws ScriptException {
    if (tokens.peek().isEmpty()) {
      throw new ScriptException(opening, opening.text() + " has no END");
    }
    tokens.expect("END");
  }

  private Command simple(String expected) throws ScriptException {
    int mark = tokens.mark();
    return switch (tokens.peek()) {
      case "SPACE" -> Commands.character(' ', "a space", bare(mark));
      case "NEWLINE" -> Commands.character('\n', "a line break", bare(mark));
      case "EOF" -> Commands.endOfFile(bare(mark));
      case "INT" -> integer(mark);
      case "FLOAT", "FLOATP" -> decimal(mark);
      case "STRING" -> {
        open();
        yield Commands.string(expressions.expression(), close(mark));
      }
      case "REGEX" -> regex(mark);
      case "ASSERT" -> {
        open();
        expressions.startCommand();
        yield Commands.assertion(expressions.condition(), expressions.mentioned(), close(mark));
      }
      case "SET", "UNSET" -> assignments();
      default -> throw tokens.expected(expected);
    };
  }

  private Command integer(int mark) throws ScriptException {
    open();
    return new IntCommand(expressions.expression(), nextArgument(), target(), close(mark));
  }

  private Command decimal(int mark) throws ScriptException {
    boolean counted = open().equals("FLOATP");
    Expression min = expressions.expression();
    Expression max = nextArgument();
    FloatCommand.Decimals decimals =
        counted ? new FloatCommand.Decimals(nextArgument(), nextArgument()) : null;
    Reference target = target();
    FloatCommand.Notation notation = FloatCommand.Notation.ANY;
    if (tokens.accept(",")) {
      if (!tokens.peek().equals("FIXED") && !tokens.peek().equals("SCIENTIFIC")) {
        throw tokens.expected("FIXED or SCIENTIFIC");
      }
      notation = FloatCommand.Notation.valueOf(tokens.take());
    }
    return new FloatCommand(min, max, decimals, target, notation, close(mark));
  }

  private Command regex(int mark) throws ScriptException {
    open();
    Expression pattern = expressions.expression();
    Reference target = target();
    Place place = close(mark);
    Nfa parsed =
        pattern instanceof Constant literal && literal.known() instanceof String text
            ? RegexParser.parse(text, place)
            : null;
    return Commands.regex(pattern, parsed, target, place);
  }

  private Command assignments() throws ScriptException {
    boolean unset = open().equals("UNSET");
    List<Command> commands = new ArrayList<>();
    do {
      expressions.startCommand();
      if (unset) {
        int slot = expressions.name().slot();
        commands.add(machine -> machine.unset(slot));
      } else {
        Reference target = expressions.reference();
        tokens.expect("=");
        Expression value = expressions.expression();
        commands.add(machine -> target.assign(machine, value.value(machine)));
      }
    } while (tokens.accept(","));
    tokens.expect(")");
    return Commands.block(commands);
  }

  private Expression nextArgument() throws ScriptException {
    tokens.expect(",");
    return expressions.expression();
  }

  private @Nullable Reference target() throws ScriptException {
    return tokens.accept(",") ? expressions.reference() : null;
  }

  private Place bare(int mark) {
    tokens.take();
    return tokens.since(mark);
  }

  /** Takes a keyword and its opening parenthesis. */
  private String open() throws ScriptException {
    String keyword = tokens.take();
    tokens.expect("(");
    return keyword;
  }

  private Place close(int mark) throws ScriptException {
    tokens.expect(")");
    return tokens.since(mark);
  }
}
