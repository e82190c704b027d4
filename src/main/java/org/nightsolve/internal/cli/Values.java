package org.nightsolve.internal.cli;

import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Parse;
import org.nightsolve.internal.batch.BatchOptions;
import org.nightsolve.internal.batch.Shard;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.changes.FailOn;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.exec.Python;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.format.site.CourseSite;
import org.nightsolve.internal.problem.Check;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/**
 * Turns the text of an option, or of a key of the configuration file, into a value of the option's
 * type.
 */
final class Values {
  /** Each throws an {@link IllegalArgumentException} that says what would have been right. */
  private static final Map<Class<?>, Function<String, Object>> BY_TYPE =
      Map.ofEntries(
          Map.entry(Path.class, Values::path),
          Map.entry(int.class, Parse::positive),
          Map.entry(Integer.class, Parse::positive),
          Map.entry(char.class, Values::delimiter),
          Map.entry(Duration.class, Parse::seconds),
          Map.entry(BigDecimal.class, Parse::notNegative),
          Map.entry(BuiltinProblem.class, Catalog::byId),
          Map.entry(Shard.class, Shard::parse),
          Map.entry(Charset.class, Values::charset),
          Map.entry(CourseSite.class, text -> Parse.choice(text, List.of(CourseSite.values()))),
          Map.entry(ReportChoice.class, Values::reports),
          Map.entry(Age.class, Values::age),
          Map.entry(Python.class, text -> Parse.choice(text, List.of(Python.PYPY, Python.CPYTHON))),
          Map.entry(Isolation.class, text -> Parse.choice(text, List.of(Isolation.values()))),
          Map.entry(FailOn.class, text -> Parse.choice(text, List.of(FailOn.values()))),
          Map.entry(
              Check.Compare.class, text -> Parse.choice(text, List.of(Check.Compare.values()))),
          Map.entry(
              GenerateCommand.Choice.class,
              text -> Parse.choice(text, List.of(GenerateCommand.Choice.values()))));

  private Values() {}

  static final class ProblemIds implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Catalog.ids().iterator();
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

  /** A time with its unit, as in {@code 26h}. */
  record Age(Duration length) {}

  static Object convert(Class<?> type, String text) {
    return BY_TYPE.getOrDefault(type, same -> same).apply(text);
  }

  static void registerWith(CommandLine line) {
    BY_TYPE.keySet().forEach(type -> register(line, type));
  }

  // Each function of the table gives a value of its own type.
  @SuppressWarnings("unchecked")
  private static <T> void register(CommandLine line, Class<T> type) {
    // With a lambda here, Java 17 would leave Picocli's converters out of the start-up archive.
    line.registerConverter(
        type,
        new CommandLine.ITypeConverter<T>() {
          @Override
          public T convert(String text) {
            try {
              return (T) Values.convert(type, text);
            } catch (IllegalArgumentException e) {
              throw new TypeConversionException(e.getMessage());
            }
          }
        });
  }

  /** A value as the user would type it, for the JSON reports. */
  static @Nullable Object stored(@Nullable Object value) {
    if (value instanceof Duration time) {
      return BigDecimal.valueOf(time.toNanos(), 9).stripTrailingZeros();
    } else if (value instanceof Path path) {
      return path.toAbsolutePath().normalize().toString();
    } else if (value instanceof ReportChoice reports) {
      return reports.chosen.stream().sorted().map(Values::stored).toList();
    } else if (value instanceof BuiltinProblem problem) {
      return problem.id();
    }
    return value instanceof Enum<?> choice
        ? choice.name().toLowerCase(Locale.ROOT)
        : value instanceof Character || value instanceof Charset ? value.toString() : value;
  }

  /** An empty path would mean the current folder, and is most often an unset variable. */
  private static Path path(String text) {
    if (text.isEmpty()) {
      throw Parse.expected("a path", text);
    }
    return Path.of(text);
  }

  private static Charset charset(String text) {
    try {
      // Java's own CP949 is IBM's, and not that of Windows.
      return Charset.forName(text.equalsIgnoreCase("CP949") ? Archives.USUAL_NAMES : text);
    } catch (IllegalArgumentException e) {
      throw Parse.expected("a charset such as Shift_JIS, GBK or CP437", text);
    }
  }

  private static char delimiter(String text) {
    String delimiter = text.equals("\\t") || text.equals("tab") ? "\t" : text;
    if (delimiter.length() != 1 || "\"\r\n".contains(delimiter)) {
      throw Parse.expected("one character other than a quote or a line end, or tab", text);
    }
    return delimiter.charAt(0);
  }

  private static ReportChoice reports(String text) {
    Set<BatchOptions.ExtraReport> chosen = EnumSet.noneOf(BatchOptions.ExtraReport.class);
    if (!text.isEmpty() && !text.equalsIgnoreCase("none")) {
      for (String name : text.split(",", -1)) {
        chosen.add(Parse.choice(name.strip(), List.of(BatchOptions.ExtraReport.values())));
      }
    }
    return new ReportChoice(chosen);
  }

  private static Age age(String text) {
    if (!text.matches("\\d{1,6}[smhdw]")) {
      throw Parse.expected("a whole number and one of s, m, h, d or w, such as 26h or 7d", text);
    }
    long[] seconds = {1, 60, 3600, 24 * 3600, 7 * 24 * 3600};
    return new Age(
        Duration.ofSeconds(
            Long.parseLong(StringUtils.chop(text))
                * seconds["smhdw".indexOf(text.charAt(text.length() - 1))]));
  }
}
