package org.nightsolve.internal.cli;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.batch.BatchOptions;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.changes.FailOn;
import org.nightsolve.internal.verdict.Tolerance;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Turns the text of options into values, with messages that say what would have been right. */
final class Values {
  private static final BigDecimal MAX_SECONDS = BigDecimal.valueOf(1_000_000_000);
  private static final int MAX_DECIMALS = 30;

  private Values() {}

  static final class ProblemId implements ITypeConverter<BuiltinProblem> {
    @Override
    public BuiltinProblem convert(String text) {
      try {
        return Catalog.byId(text);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }

  static final class ProblemIds implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Catalog.ids().iterator();
    }
  }

  /** An empty path would mean the current folder, and is most often an unset variable. */
  static final class NonEmptyPath implements ITypeConverter<Path> {
    @Override
    public Path convert(String text) {
      if (text.isEmpty()) {
        throw expected("a path", text);
      }
      return Path.of(text);
    }
  }

  /** An empty name is most often an unset variable. */
  static final class Name implements ITypeConverter<String> {
    @Override
    public String convert(String text) {
      if (text.isBlank()) {
        throw expected("a name", text);
      }
      return text;
    }
  }

  static final class Positive implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.matches("\\d{1,9}") || Integer.parseInt(text) == 0) {
        throw expected("a whole number from 1 to 999999999", text);
      }
      return Integer.valueOf(text);
    }
  }

  static final class Seconds implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String text) {
      BigDecimal seconds = decimal(text);
      if (seconds == null || seconds.signum() <= 0) {
        throw expected("a number of seconds above 0", text);
      }
      return Duration.ofNanos(
          seconds.min(MAX_SECONDS).movePointRight(9).setScale(0, RoundingMode.UP).longValueExact());
    }
  }

  static final class RelativeError implements ITypeConverter<Tolerance> {
    @Override
    public Tolerance convert(String text) {
      BigDecimal tolerance = decimal(text);
      if (tolerance == null || tolerance.signum() < 0) {
        throw expected("a number that is 0 or more", text);
      }
      return new Tolerance(tolerance);
    }
  }

  static final class Delimiter implements ITypeConverter<Character> {
    @Override
    public Character convert(String text) {
      String delimiter = text.equals("\\t") || text.equals("tab") ? "\t" : text;
      if (delimiter.length() != 1 || "\"\r\n".contains(delimiter)) {
        throw expected("one character other than a quote or a line end, or tab", text);
      }
      return delimiter.charAt(0);
    }
  }

  static final class ReportList implements ITypeConverter<ReportChoice> {
    @Override
    public ReportChoice convert(String text) {
      Set<BatchOptions.ExtraReport> chosen = EnumSet.noneOf(BatchOptions.ExtraReport.class);
      if (!text.isEmpty() && !text.equalsIgnoreCase("none")) {
        for (String name : text.split(",", -1)) {
          chosen.add(choice(BatchOptions.ExtraReport.values(), name.strip(), " (or none alone)"));
        }
      }
      return new ReportChoice(chosen);
    }
  }

  /** One value to Picocli, so that a later list replaces an earlier one. */
  record ReportChoice(Set<BatchOptions.ExtraReport> chosen) {
    /** Picocli asks at every start, and a record's own method is slow to link. */
    @Override
    public String toString() {
      return chosen.toString();
    }
  }

  static final class FailOnChoice implements ITypeConverter<FailOn> {
    @Override
    public FailOn convert(String text) {
      return choice(FailOn.values(), text, "");
    }
  }

  static final class ShapeChoice implements ITypeConverter<GenerateCommand.Choice> {
    @Override
    public GenerateCommand.Choice convert(String text) {
      return choice(GenerateCommand.Choice.values(), text, "");
    }
  }

  static <E extends Enum<E>> E choice(E[] choices, String text, String aside) {
    StringJoiner names = new StringJoiner(", ");
    for (E choice : choices) {
      if (choice.name().equalsIgnoreCase(text)) {
        return choice;
      }
      names.add(choice.name().toLowerCase(Locale.ROOT));
    }
    throw expected("one of " + names + aside, text);
  }

  private static @Nullable BigDecimal decimal(String text) {
    try {
      BigDecimal number = new BigDecimal(text);
      return Math.abs((long) number.scale()) > MAX_DECIMALS ? null : number;
    } catch (NumberFormatException e) {
      return null;
    }
  }

  private static TypeConversionException expected(String what, String found) {
    return new TypeConversionException("expected " + what + ", found " + Printable.quote(found));
  }
}
