package org.nightsolve.internal.ctd;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses a POSIX extended regular expression over bytes. The JDK's engine will not do: it reads
 * brackets differently, takes the first match instead of the longest, and recurses on repetitions.
 */
final class RegexParser {
  private static final int MAX_NESTING = 200;
  private static final Pattern COUNTS = Pattern.compile("([0-9]{1,9})(,([0-9]{1,9})?)?\\}");

  /** Each class as pairs of a lowest and a highest character. */
  private static final Map<String, String> CLASSES =
      Map.ofEntries(
          Map.entry("alnum", "09AZaz"),
          Map.entry("alpha", "AZaz"),
          Map.entry("blank", "\t\t  "),
          Map.entry("cntrl", "\0\37\177\177"),
          Map.entry("digit", "09"),
          Map.entry("graph", "!~"),
          Map.entry("lower", "az"),
          Map.entry("print", " ~"),
          Map.entry("punct", "!/:@[`{~"),
          Map.entry("space", "\t\r  "),
          Map.entry("upper", "AZ"),
          Map.entry("xdigit", "09AFaf"),
          Map.entry("d", "09"),
          Map.entry("s", "\t\r  "),
          Map.entry("w", "09AZ__az"));

  private final String pattern;
  private final Place place;
  private final Nfa.Builder nfa;
  private int at;

  private RegexParser(String pattern, Place place) {
    this.pattern = pattern;
    this.place = place;
    nfa = new Nfa.Builder(place);
  }

  static Nfa parse(String pattern, Place place) throws ScriptException {
    RegexParser parser = new RegexParser(pattern, place);
    Nfa.Part whole = parser.alternatives(0);
    if (parser.at < pattern.length()) {
      throw parser.error("a ) closes nothing");
    }
    return parser.nfa.build(whole);
  }

  private Nfa.Part alternatives(int depth) throws ScriptException {
    if (depth > MAX_NESTING) {
      throw error("it is nested more than " + MAX_NESTING + " deep");
    }
    List<Nfa.Part> choices = new ArrayList<>();
    do {
      List<Nfa.Part> parts = new ArrayList<>();
      while (at < pattern.length() && pattern.charAt(at) != '|' && pattern.charAt(at) != ')') {
        parts.add(repeated(atom(depth)));
      }
      choices.add(nfa.sequence(parts));
    } while (accept("|"));
    return nfa.either(choices);
  }

  private Nfa.Part repeated(Nfa.Part atom) throws ScriptException {
    Nfa.Part part = atom;
    for (int stacked = 0; stacked <= 3; stacked++) {
      if (accept("*")) {
        part = nfa.repeat(part, 0, Nfa.UNBOUNDED);
      } else if (accept("+")) {
        part = nfa.repeat(part, 1, Nfa.UNBOUNDED);
      } else if (accept("?")) {
        part = nfa.repeat(part, 0, 1);
      } else if (accept("{")) {
        part = counted(part);
      } else {
        return part;
      }
    }
    throw error("more than three repetitions follow each other");
  }

  private Nfa.Part counted(Nfa.Part part) throws ScriptException {
    Matcher counts = COUNTS.matcher(pattern).region(at, pattern.length());
    if (!counts.lookingAt()) {
      throw error("a { starts none of {n}, {n,} and {n,m}");
    }
    at = counts.end();
    int min = Integer.parseInt(counts.group(1));
    int max = counts.group(2) == null ? min : Nfa.UNBOUNDED;
    if (counts.group(3) != null) {
      max = Integer.parseInt(counts.group(3));
    }
    if (max < min) {
      throw error("{" + counts.group() + " is an empty range");
    }
    return nfa.repeat(part, min, max);
  }

  private Nfa.Part atom(int depth) throws ScriptException {
    char character = pattern.charAt(at++);
    return switch (character) {
      case '(' -> {
        Nfa.Part group = alternatives(depth + 1);
        if (!accept(")")) {
          throw error("a ( is never closed");
        }
        yield group;
      }
      case '[' -> nfa.oneOf(bracket());
      case '.' -> nfa.oneOf(range(1, 0xFF));
      case '^' -> nfa.anchor(Nfa.START);
      case '$' -> nfa.anchor(Nfa.END);
      case '*', '+', '?', '{' -> throw error("a " + character + " has nothing to repeat");
      default -> {
        char literal = character == '\\' ? escaped() : character;
        yield nfa.oneOf(range(literal, literal));
      }
    };
  }

  private char escaped() throws ScriptException {
    if (at == pattern.length()) {
      throw error("it ends in a backslash");
    }
    char character = pattern.charAt(at++);
    if (character < 0x80 && Character.isLetterOrDigit(character)) {
      throw error("POSIX has no \\" + character + "; use brackets, as in [0-9] or [[:space:]]");
    }
    return character;
  }

  private BitSet bracket() throws ScriptException {
    boolean negated = accept("^");
    BitSet bytes = new BitSet();
    do {
      if (accept("[:")) {
        bytes.or(namedClass(until(":]")));
      } else {
        char lowest = member();
        char highest = !pattern.startsWith("-]", at) && accept("-") ? member() : lowest;
        if (highest < lowest) {
          throw error("the range " + ScriptValues.show(lowest + "-" + highest) + " is empty");
        }
        bytes.set(lowest, highest + 1);
      }
    } while (!accept("]"));
    if (negated) {
      bytes.flip(0, 0x100);
    }
    return bytes;
  }

  /** One character in brackets, where a backslash is a character like any other. */
  private char member() throws ScriptException {
    if (accept("[.") || accept("[=")) {
      String name = until(pattern.charAt(at - 1) + "]");
      if (name.length() != 1) {
        throw error(ScriptValues.show(name) + " is not one character");
      }
      return name.charAt(0);
    } else if (at == pattern.length()) {
      throw error("a [ is never closed");
    }
    return pattern.charAt(at++);
  }

  private BitSet namedClass(String name) throws ScriptException {
    String ranges = CLASSES.get(name);
    if (ranges == null) {
      throw error("there is no class " + ScriptValues.show(name));
    }
    BitSet bytes = new BitSet();
    for (int i = 0; i < ranges.length(); i += 2) {
      bytes.set(ranges.charAt(i), ranges.charAt(i + 1) + 1);
    }
    return bytes;
  }

  private String until(String closing) throws ScriptException {
    int start = at;
    int end = pattern.indexOf(closing, start);
    if (end < 0) {
      throw error("a " + closing + " is missing");
    }
    at = end + closing.length();
    return pattern.substring(start, end);
  }

  private static BitSet range(int lowest, int highest) {
    BitSet bytes = new BitSet();
    bytes.set(lowest, highest + 1);
    return bytes;
  }

  private boolean accept(String text) {
    boolean found = pattern.startsWith(text, at);
    if (found) {
      at += text.length();
    }
    return found;
  }

  private ScriptException error(String cause) {
    return new ScriptException(
        place, "bad regular expression " + ScriptValues.show(pattern) + ": " + cause);
  }
}
