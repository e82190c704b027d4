package org.nightsolve.internal.format.folder;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Parse;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.files.Toml;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.KnownFailure;

/**
 * What one {@code testset.toml} says.
 *
 * @param byTest the value of {@code points-by}
 */
record TestsetFile(
    @Nullable String problem,
    @Nullable String owner,
    @Nullable BigDecimal points,
    @Nullable Boolean byTest,
    List<KnownFailure> known,
    Settings settings,
    String text) {
  static final String OTHER_PROBLEM = "other";
  static final TestsetFile EMPTY =
      new TestsetFile(null, null, null, null, List.of(), Settings.NONE, "");

  private static final List<String> KEYS =
      List.of("problem", "owner", "points", "points-by", "known");
  private static final BigDecimal MAX_POINTS = BigDecimal.valueOf(1_000_000_000);
  private static final int MAX_DECIMALS = 9;

  private enum PointsBy {
    ALL,
    TEST
  }

  /**
   * Reads it whole, or not at all.
   *
   * @param path how reports name it
   * @param fromFolder gives a reported path from its folder, or null for one outside it
   */
  static TestsetFile read(
      Toml toml, String path, Function<String, @Nullable String> fromFolder, ProgramKeys programs)
      throws InvalidInputException {
    toml.requireKeys(Stream.concat(KEYS.stream(), ProgramKeys.KEYS.stream()).toList());
    if (!toml.node("known").isMissingNode() && !toml.node("known").isArray()) {
      throw toml.wrong("known", "expected tables that each start with [[known]]");
    }
    List<KnownFailure> known = new ArrayList<>();
    for (JsonNode failure : toml.node("known")) {
      known.add(known(toml.within(failure), path, fromFolder));
    }
    return new TestsetFile(
        toml.string("problem", TestsetFile::problem),
        toml.string("owner", text -> text),
        toml.number("points", TestsetFile::points),
        toml.string(
            "points-by", text -> Parse.choice(text, List.of(PointsBy.values())) == PointsBy.TEST),
        known,
        programs.read(toml),
        toml.text());
  }

  private static String problem(String text) {
    String id = text.toLowerCase(Locale.ROOT);
    if (!id.equals(OTHER_PROBLEM) && !Catalog.ids().contains(id)) {
      throw Parse.expected("one of " + String.join(", ", Catalog.ids()) + " or other", id);
    }
    return id;
  }

  private static BigDecimal points(String text) {
    BigDecimal points = Parse.notNegative(text);
    if (points.compareTo(MAX_POINTS) > 0 || points.scale() > MAX_DECIMALS) {
      throw Parse.expected("a number from 0 to " + Words.grouped(MAX_POINTS.longValue()), text);
    }
    return points;
  }

  private static LocalDate day(String text) {
    try {
      return LocalDate.parse(text);
    } catch (DateTimeParseException e) {
      throw Parse.expected("a day such as 2027-02-01", text);
    }
  }

  private static KnownFailure known(
      Toml table, String path, Function<String, @Nullable String> fromFolder)
      throws InvalidInputException {
    table.requireKeys(List.of("path", "note", "until"));
    String glob = table.string("path", text -> text);
    String note = table.string("note", text -> text);
    if (glob == null || note == null) {
      throw Toml.fault(null, "each [[known]] needs a path and a note");
    }
    try {
      PathFilter filter = new PathFilter(List.of("/" + glob.replaceFirst("^\\.?/", "")), List.of());
      Predicate<String> covers =
          reported -> {
            String below = fromFolder.apply(reported);
            return below != null && filter.includes(below);
          };
      return new KnownFailure(path, glob, covers, note, table.string("until", TestsetFile::day));
    } catch (CommandException e) {
      throw Toml.fault(null, "[[known]]: " + e.reason());
    }
  }
}
