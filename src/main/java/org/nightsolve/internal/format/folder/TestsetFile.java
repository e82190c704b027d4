package org.nightsolve.internal.format.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.KnownFailure;
import org.nightsolve.internal.row.Position;

/** What one {@code testset.toml} says. */
record TestsetFile(
    @Nullable String problem,
    @Nullable String owner,
    @Nullable BigDecimal points,
    List<KnownFailure> known,
    String text) {
  static final String OTHER_PROBLEM = "other";
  static final TestsetFile EMPTY = new TestsetFile(null, null, null, List.of(), "");

  private static final int MAX_BYTES = 1 << 20;
  private static final BigDecimal MAX_POINTS = BigDecimal.valueOf(1_000_000_000);
  private static final int MAX_DECIMALS = 9;

  /**
   * Reads it whole, or not at all.
   *
   * @param path how reports name it
   * @param fromFolder gives a reported path from its folder, or null for one outside it
   */
  static TestsetFile read(
      Content content, String path, Function<String, @Nullable String> fromFolder)
      throws InvalidInputException {
    try (InputStream in = content.open()) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw wrong(null, "it is larger than the limit of 1 MiB");
      }
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return new Parser(text.replace("\uFEFF", ""), path, fromFolder).parse();
    } catch (CharacterCodingException e) {
      throw wrong(null, "it is not UTF-8");
    } catch (IOException e) {
      throw wrong(null, "it cannot be read: " + Printable.reason(e));
    }
  }

  private static InvalidInputException wrong(@Nullable Position position, String reason) {
    return new InvalidInputException(
        ErrorCode.BAD_TESTSET, position, reason + "; nothing in this file is heeded");
  }

  /** Apart from the record, so that a run without such files never loads the TOML library. */
  private record Parser(String text, String path, Function<String, @Nullable String> fromFolder) {
    private static final TomlMapper TOML = new TomlMapper();

    TestsetFile parse() throws InvalidInputException {
      JsonNode table;
      try {
        table = TOML.readTree(text);
      } catch (JsonProcessingException e) {
        JsonLocation at = e.getLocation();
        throw wrong(
            at == null || at.getLineNr() < 1
                ? null
                : new Position(at.getLineNr(), at.getColumnNr(), "", ""),
            "not valid TOML: " + Printable.escape(e.getOriginalMessage()));
      }
      requireKeys(table, List.of("problem", "owner", "points", "known"));
      if (table.has("known") && !table.get("known").isArray()) {
        throw wrongKey("known", "expected tables that each start with [[known]]");
      }
      List<KnownFailure> known = new ArrayList<>();
      for (JsonNode failure : table.path("known")) {
        known.add(known(failure));
      }
      return new TestsetFile(problem(table), string(table, "owner"), points(table), known, text);
    }

    private @Nullable String problem(JsonNode table) throws InvalidInputException {
      String problem = string(table, "problem");
      String id = problem == null ? null : problem.toLowerCase(Locale.ROOT);
      if (id != null && !id.equals(OTHER_PROBLEM) && !Catalog.ids().contains(id)) {
        throw wrongKey(
            "problem",
            "expected one of "
                + String.join(", ", Catalog.ids())
                + " or other, found "
                + Printable.quote(id));
      }
      return id;
    }

    private @Nullable BigDecimal points(JsonNode table) throws InvalidInputException {
      JsonNode value = table.get("points");
      if (value == null) {
        return null;
      }
      BigDecimal points =
          value.isNumber() && Double.isFinite(value.doubleValue()) ? value.decimalValue() : null;
      if (points == null
          || points.signum() < 0
          || points.compareTo(MAX_POINTS) > 0
          || points.scale() > MAX_DECIMALS) {
        throw wrongKey(
            "points", "expected a number from 0 to " + Words.grouped(MAX_POINTS.longValue()));
      }
      return points;
    }

    private KnownFailure known(JsonNode table) throws InvalidInputException {
      requireKeys(table, List.of("path", "note", "until"));
      String glob = string(table, "path");
      String note = string(table, "note");
      String until = string(table, "until");
      if (glob == null || note == null) {
        throw wrong(null, "each [[known]] needs a path and a note");
      }
      try {
        PathFilter filter =
            new PathFilter(List.of("/" + glob.replaceFirst("^\\.?/", "")), List.of());
        Predicate<String> covers =
            reported -> {
              String below = fromFolder.apply(reported);
              return below != null && filter.includes(below);
            };
        return new KnownFailure(
            path, glob, covers, note, until == null ? null : LocalDate.parse(until));
      } catch (CommandException e) {
        throw wrong(null, "[[known]]: " + e.reason());
      } catch (DateTimeParseException e) {
        throw wrongKey(
            "until",
            "expected a day such as 2027-02-01, found " + Printable.quote(e.getParsedString()));
      }
    }

    private void requireKeys(JsonNode table, List<String> keys) throws InvalidInputException {
      for (Map.Entry<String, JsonNode> setting : table.properties()) {
        String key = setting.getKey();
        if (!keys.contains(key)) {
          throw wrong(
              positionOf(key),
              "unknown key "
                  + Printable.quote(key)
                  + "; the keys here are "
                  + String.join(", ", keys));
        }
      }
    }

    private @Nullable String string(JsonNode table, String key) throws InvalidInputException {
      JsonNode value = table.get(key);
      if (value != null && (!value.isTextual() || value.textValue().isBlank())) {
        throw wrongKey(key, "expected some text in quotes");
      }
      return value == null ? null : value.textValue();
    }

    private InvalidInputException wrongKey(String key, String reason) {
      return wrong(positionOf(key), key + ": " + reason);
    }

    /** The parser keeps no positions, so a key has one only where a single line starts with it. */
    private @Nullable Position positionOf(String key) {
      Pattern start = Pattern.compile("[\\s\\[]*+" + Pattern.quote(key) + "\\s*[=\\].]");
      List<String> lines = text.lines().toList();
      int[] found =
          IntStream.range(0, lines.size())
              .filter(i -> start.matcher(lines.get(i)).lookingAt())
              .toArray();
      return found.length == 1
          ? new Position(found[0] + 1, lines.get(found[0]).indexOf(key) + 1, "", "")
          : null;
    }
  }
}
