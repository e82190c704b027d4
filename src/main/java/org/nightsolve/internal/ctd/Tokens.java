package org.nightsolve.internal.ctd;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nightsolve.internal.base.Printable;

/** A script cut into tokens, and the parsers' position among them. One char stands for a byte. */
final class Tokens {
  private static final int MAX_NESTING = 200;
  private static final int MAX_SHOWN = 100;
  private static final Pattern BLANK = Pattern.compile("[ \t\r\n]+|#[^\n]*");
  private static final Pattern OCTAL = Pattern.compile("[0-7]{1,3}");

  /** Longer keywords come first, since nothing need separate two commands. */
  private static final Pattern WORD =
      Pattern.compile(
          "ASSERT|ELSE|END|EOF|FIXED|FLOATP?|IF|INARRAY|INT|ISEOF|MATCH|NEWLINE|REGEX|REPI?"
              + "|SCIENTIFIC|SET|SPACE|STRING|STRLEN|UNIQUE|UNSET|WHILEI?|[A-Z]\\w*|[a-z][a-z0-9]*"
              + "|[0-9]+(\\.[0-9]*)?([eE][+-]?[0-9]+)?|&&|\\|\\||[<>=!]=|[\\x80-\\xFF]+|.");

  /** A token as it is spelled, which is empty at the end; a string also has its value. */
  private record Token(String text, String value, int start, int line, int column) {}

  private final String name;
  private final String source;
  private final List<Token> tokens = new ArrayList<>();
  private int next;

  Tokens(String name, String source) throws ScriptException {
    this.name = name;
    this.source = source;
    Matcher blank = BLANK.matcher(source);
    Matcher word = WORD.matcher(source);
    int line = 1;
    int lineStart = 0;
    for (int at = 0; at < source.length(); ) {
      int column = at - lineStart + 1;
      int end;
      if (blank.region(at, source.length()).lookingAt()) {
        end = blank.end();
      } else {
        StringBuilder value = new StringBuilder();
        if (source.charAt(at) == '"') {
          end = string(at + 1, value, new Place(name, line, column, ""));
        } else {
          end = word.region(at, source.length()).lookingAt() ? word.end() : at + 1;
        }
        tokens.add(new Token(source.substring(at, end), value.toString(), at, line, column));
      }
      for (; at < end; at++) {
        if (source.charAt(at) == '\n') {
          line++;
          lineStart = at + 1;
        }
      }
    }
    tokens.add(new Token("", "", source.length(), line, source.length() - lineStart + 1));
  }

  /** Decodes a string's content into {@code value}, and returns where the string ends. */
  private int string(int from, StringBuilder value, Place place) throws ScriptException {
    Matcher octal = OCTAL.matcher(source);
    for (int at = from; at < source.length(); ) {
      char character = source.charAt(at++);
      if (character == '"') {
        return at;
      } else if (character != '\\' || at == source.length()) {
        value.append(character);
      } else if (octal.region(at, source.length()).lookingAt()) {
        int code = Integer.parseInt(octal.group(), 8);
        if (code > 0xFF) {
          throw new ScriptException(place, "the escape \\" + octal.group() + " is above \\377");
        }
        value.append((char) code);
        at = octal.end();
      } else {
        value.append(unescape(source.charAt(at++)));
      }
    }
    throw new ScriptException(place, "this string is never closed");
  }

  private static String unescape(char escaped) {
    return switch (escaped) {
      case 'n' -> "\n";
      case 't' -> "\t";
      case 'r' -> "\r";
      case 'b' -> "\b";
      case 'f' -> "\f";
      case '\n' -> "";
      case '"', '\\' -> String.valueOf(escaped);
      default -> "\\" + escaped;
    };
  }

  String peek() {
    return tokens.get(next).text();
  }

  boolean startsWith(char lowest, char highest) {
    return !peek().isEmpty() && peek().charAt(0) >= lowest && peek().charAt(0) <= highest;
  }

  String take() {
    return tokens.get(next++).text();
  }

  String takeString() {
    return tokens.get(next++).value();
  }

  boolean accept(String text) {
    boolean found = peek().equals(text);
    if (found) {
      next++;
    }
    return found;
  }

  void expect(String text) throws ScriptException {
    if (!accept(text)) {
      throw expected('"' + text + '"');
    }
  }

  /** The token after the parenthesis that closes the next one. */
  String afterParentheses() {
    int open = 0;
    for (int at = next; at + 1 < tokens.size(); at++) {
      String text = tokens.get(at).text();
      if (text.equals("(")) {
        open++;
      } else if (text.equals(")") && --open == 0) {
        return tokens.get(at + 1).text();
      }
    }
    return "";
  }

  int mark() {
    return next;
  }

  /** The place of the next token. */
  Place here() {
    return since(next);
  }

  /** The place and text of what was taken since the mark, with each gap as one space. */
  Place since(int mark) {
    StringBuilder text = new StringBuilder();
    Token first = tokens.get(mark);
    int end = first.start();
    for (int at = mark; at < next && text.length() <= MAX_SHOWN; at++) {
      Token token = tokens.get(at);
      text.append(token.start() > end ? " " : "").append(token.text());
      end = token.start() + token.text().length();
    }
    String shown = text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "..." : "" + text;
    return new Place(
        name, first.line(), first.column(), Printable.escape(ScriptValues.decode(shown)));
  }

  ScriptException expected(String what) {
    String found = peek().isEmpty() ? "the end of the script" : ScriptValues.show(peek());
    return new ScriptException(here(), "expected " + what + ", found " + found);
  }

  /** The limit keeps parsing and running within a thread's stack. */
  void requireShallow(int depth) throws ScriptException {
    if (depth > MAX_NESTING) {
      throw new ScriptException(here(), "nested more than " + MAX_NESTING + " deep");
    }
  }
}
