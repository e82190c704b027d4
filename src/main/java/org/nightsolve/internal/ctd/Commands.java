package org.nightsolve.internal.ctd;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the commands do, but for INT and FLOAT. */
final class Commands {
  private static final int MAX_SHOWN_VARIABLES = 8;

  private Commands() {}

  static Command block(List<Command> commands) {

    Command[] all = commands.toArray(Command[]::new);
    return machine -> {
      for (Command command : all) {
        command.run(machine);
      }
    };
  }

  static Command character(char expected, String name, Place place) {
    return machine -> {
      if (!machine.input.accept(expected)) {
        throw machine.input.reject(place, machine.input.position, name);
      }
    };
  }

  static Command endOfFile(Place place) {
    return machine -> {
      if (!machine.input.atEnd()) {
        throw rejectLine(machine.input, place, "the end of the file");
      }
    };
  }

  static Command string(Expression expected, Place place) {
    return machine -> {
      String string = expected.string(machine, place);
      Input input = machine.input;
      for (int i = 0; i < string.length(); i++) {
        if (!input.accept(string.charAt(i))) {
          // Back to the start of the line in which they differ, so that both show it.
          int from = string.lastIndexOf('\n', i - 1) + 1;
          input.position -= i - from;
          throw rejectLine(input, place, ScriptValues.show(string.substring(from)));
        }
      }
    };
  }

  static Command regex(
      Expression pattern, @Nullable Nfa parsed, @Nullable Reference target, Place place) {
    return machine -> {
      String text = pattern.string(machine, place);
      Input input = machine.input;
      int start = input.position;
      int end = machine.regex(text, parsed, place).longestMatch(machine);
      if (end < 0) {
        throw rejectLine(input, place, "a match of " + ScriptValues.show(text));
      }
      input.position = end;
      if (target != null) {
        target.assign(machine, input.text(start, end));
      }
    };
  }

  private static Input.Rejected rejectLine(Input input, Place place, String expected) {
    return input.reject(place, input.position, expected, input.found(input.position, '\n'));
  }

  /** ASSERT, whose rejection gives the values of the variables that the condition mentions. */
  static Command assertion(Condition condition, List<Reference> mentioned, Place place) {
    return machine -> {
      machine.notUnique = "";
      if (condition.holds(machine)) {
        return;
      }
      Set<String> facts = new LinkedHashSet<>();
      if (!machine.notUnique.isEmpty()) {
        facts.add(machine.notUnique);
      }
      for (int i = 0; i < mentioned.size() && facts.size() < MAX_SHOWN_VARIABLES; i++) {
        facts.add(mentioned.get(i).describe(machine));
      }
      Input input = machine.input;
      String found = facts.isEmpty() ? input.found(input.position, ' ') : String.join(", ", facts);
      throw input.reject(place, input.position, "the assertion to hold", found);
    };
  }

  /** What REP and WHILE share: all but the rule for when to stop. */
  record Loop(@Nullable Reference counter, @Nullable Command separator, Command body) {
    Command times(Expression count, Place place) {
      return machine -> {
        count(machine, 0);
        Object value = count.value(machine);
        if (!(value instanceof Long rounds && rounds >= 0)) {
          throw machine.wrongType(place, "an integer count from 0 to 2^63-1", value);
        }
        for (long done = 0; done < rounds; done++) {
          round(machine, done);
        }
      };
    }

    Command asLongAs(Condition condition) {
      return machine -> {
        count(machine, 0);
        for (long done = 0; condition.holds(machine); done++) {
          round(machine, done);
        }
      };
    }

    private void round(Machine machine, long done) throws ScriptException {
      machine.step();
      machine.input.release();
      if (separator != null && done > 0) {
        separator.run(machine);
      }
      body.run(machine);
      count(machine, done + 1);
    }

    private void count(Machine machine, long done) throws ScriptException {
      if (counter != null) {
        counter.assign(machine, done);
      }
    }
  }
}
