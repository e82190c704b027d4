package org.nightsolve.internal.ctd;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.nightsolve.internal.base.Words;

/**
 * Parses expressions and conditions, and numbers their variables.
 *
 * <p>Precedence is that of checktestdata, surprises included: {@code ^} groups to the left, {@code
 * &&} and {@code ||} rank alike, and {@code !} takes in all the condition that follows it.
 */
final class ExpressionParser {
  /** A chain of operators is evaluated recursively, so its length is bounded like nesting. */
  private static final int MAX_OPERATORS = 500;

  private static final Pattern OCTAL = Pattern.compile("0[0-7]+");
  private static final Pattern INTEGER = Pattern.compile("0|[1-9][0-9]*");

  /** The operators of each rank, the loosest first. */
  private static final List<Set<String>> RANKS =
      List.of(Set.of("+", "-"), Set.of("*", "/", "%"), Set.of("^"));

  private interface Rule<T> {
    T parse() throws ScriptException;
  }

  private final Tokens tokens;
  private final Map<String, Integer> slots = new HashMap<>();
  private final List<Reference> mentioned = new ArrayList<>();
  private int depth;
  private int operators;

  ExpressionParser(Tokens tokens) {
    this.tokens = tokens;
  }

  int variables() {
    return slots.size();
  }

  void startCommand() {
    mentioned.clear();
    operators = 0;
  }

  /** The variables that the current command reads. */
  List<Reference> mentioned() {
    return List.copyOf(mentioned);
  }

  Condition condition() throws ScriptException {

    Condition result = simpleCondition();
    while (tokens.peek().equals("&&") || tokens.peek().equals("||")) {
      boolean both = operator().equals("&&");
      Condition left = result;
      Condition right = simpleCondition();
      result =
          both
              ? machine -> left.holds(machine) && right.holds(machine)
              : machine -> left.holds(machine) || right.holds(machine);
    }

    return result;
  }

  private Condition simpleCondition() throws ScriptException {
    int mark = tokens.mark();
    if (tokens.accept("!")) {
      Condition negated = nested(this::condition);
      return machine -> !negated.holds(machine);
    } else if (tokens.accept("ISEOF")) {
      return machine -> machine.input.atEnd();
    } else if (tokens.accept("MATCH")) {
      Expression characters = parenthesized();
      Place place = tokens.since(mark);
      return machine -> characters.string(machine, place).indexOf(machine.input.peek()) >= 0;
    } else if (tokens.accept("UNIQUE")) {
      return unique();
    } else if (tokens.accept("INARRAY")) {
      return inArray();
    } else if (startsInnerCondition()) {
      tokens.take();
      Condition inner = nested(this::condition);
      tokens.expect(")");
      return inner;
    }
    Expression left = expression();
    if (!Relation.OPERATORS.contains(tokens.peek())) {
      throw tokens.expected("a comparison such as == or <");
    }
    return new Relation(left, tokens.take(), expression(), tokens.since(mark));
  }

  /** Tells {@code (a < b)} from the start of {@code (a + b) < c}. */
  private boolean startsInnerCondition() {
    if (!tokens.peek().equals("(")) {
      return false;
    }
    String after = tokens.afterParentheses();
    return RANKS.stream().noneMatch(rank -> rank.contains(after))
        && !Relation.OPERATORS.contains(after);
  }

  private Condition unique() throws ScriptException {
    tokens.expect("(");
    List<Reference> arrays = new ArrayList<>();
    do {
      arrays.add(name());
    } while (tokens.accept(","));
    tokens.expect(")");
    return new Unique(List.copyOf(arrays));
  }

  private Condition inArray() throws ScriptException {
    tokens.expect("(");
    Expression sought = expression();
    tokens.expect(",");
    Reference array = reference();
    tokens.expect(")");
    return machine -> {
      Object value = sought.value(machine);
      return array.whole(machine).contains(value, machine);
    };
  }

  Expression expression() throws ScriptException {
    return chain(0);
  }

  /** Operands joined by operators of this rank or a tighter one. */
  private Expression chain(int rank) throws ScriptException {
    if (rank == RANKS.size()) {
      return operand();
    }
    int mark = tokens.mark();
    Expression result = chain(rank + 1);
    while (RANKS.get(rank).contains(tokens.peek())) {
      result = arithmetic(result, operator(), chain(rank + 1), mark);
    }
    return result;
  }

  private <T> T nested(Rule<T> rule) throws ScriptException {
    tokens.requireShallow(++depth);
    T result = rule.parse();
    depth--;
    return result;
  }

  private String operator() throws ScriptException {
    if (++operators > MAX_OPERATORS) {
      throw new ScriptException(
          tokens.here(), "more than " + Words.count(MAX_OPERATORS, "operator") + " in one command");
    }
    return tokens.take();
  }

  private Expression arithmetic(Expression left, String operator, Expression right, int mark) {
    Expression result = new Arithmetic(operator.charAt(0), left, right, tokens.since(mark));
    return left instanceof Constant && right instanceof Constant ? new Constant(result) : result;
  }

  private Expression operand() throws ScriptException {
    int mark = tokens.mark();
    if (tokens.accept("-")) {
      return arithmetic(Constant.of(0L), "-", nested(() -> chain(RANKS.size() - 1)), mark);
    } else if (tokens.peek().equals("(")) {
      return parenthesized();
    } else if (tokens.accept("STRLEN")) {
      Expression string = parenthesized();
      Place place = tokens.since(mark);
      return machine -> (long) string.string(machine, place).length();
    } else if (tokens.startsWith('"', '"')) {
      return Constant.of(tokens.takeString());
    } else if (tokens.startsWith('0', '9')) {
      return Constant.of(number(tokens.here(), tokens.take()));
    } else if (!tokens.startsWith('a', 'z')) {
      throw tokens.expected("a number, a string or a variable");
    }
    Reference reference = reference();
    mentioned.add(reference);
    return reference;
  }

  private Expression parenthesized() throws ScriptException {
    tokens.expect("(");
    Expression inner = nested(this::expression);
    tokens.expect(")");
    return inner;
  }

  private static Object number(Place place, String text) throws ScriptException {
    if (text.length() > ScriptValues.MAX_DIGITS) {
      throw new ScriptException(
          place, "this number has more than " + Words.count(ScriptValues.MAX_DIGITS, "digit"));
    } else if (INTEGER.matcher(text).matches()) {
      return ScriptValues.narrow(ScriptValues.parseDigits(text));
    } else if (OCTAL.matcher(text).matches()) {
      return ScriptValues.narrow(new BigInteger(text, 8));
    }
    try {
      return ScriptValues.inRange(new BigDecimal(text));
    } catch (NumberFormatException | ArithmeticException overflow) {
      throw new ScriptException(place, "this number is beyond the range of floats");
    }
  }

  /** A variable without indices. */
  Reference name() throws ScriptException {
    if (!tokens.startsWith('a', 'z')) {
      throw tokens.expected("a variable");
    }
    int mark = tokens.mark();
    String name = tokens.take();
    int slot = slots.computeIfAbsent(name, unseen -> slots.size());
    return new Reference(name, slot, List.of(), tokens.since(mark));
  }

  Reference reference() throws ScriptException {
    int mark = tokens.mark();
    Reference plain = name();
    if (!tokens.accept("[")) {
      return plain;
    }
    List<Expression> indices = new ArrayList<>();
    do {
      indices.add(nested(this::expression));
    } while (tokens.accept(","));
    tokens.expect("]");
    return new Reference(plain.name(), plain.slot(), List.copyOf(indices), tokens.since(mark));
  }
}
