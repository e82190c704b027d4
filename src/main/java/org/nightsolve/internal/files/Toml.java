package org.nightsolve.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Unmarked;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Position;

/** A table of a TOML file, whose faults name their key and, where that can be told, its line. */
public final class Toml {
  private static final int MAX_BYTES = 1 << 20;

  private final String text;
  private final JsonNode table;

  private Toml(String text, JsonNode table) {
    this.text = text;
    this.table = table;
  }

  public static Toml read(Content file) throws InvalidInputException {
    String text;
    try (InputStream in = new Unmarked(file).open()) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw fault(null, "it is larger than the limit of 1 MiB");
      }
      text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw fault(null, "it is not UTF-8");
    } catch (IOException e) {
      throw fault(null, "it cannot be read: " + Printable.reason(e));
    }
    try {
      // The shipped configuration is all comments, and the parser is slow to start.
      boolean empty =
          text.lines().map(String::strip).allMatch(line -> line.isEmpty() || line.startsWith("#"));
      return new Toml(text, empty ? MissingNode.getInstance() : Parser.MAPPER.readTree(text));
    } catch (JsonProcessingException e) {
      JsonLocation at = Objects.requireNonNullElse(e.getLocation(), JsonLocation.NA);
      int line = at.getLineNr();
      boolean curly =
          text.lines()
              .skip(Math.max(0, line - 1))
              .limit(1)
              .anyMatch(failing -> StringUtils.containsAny(failing, "“”‘’"));
      throw fault(
          line < 1 ? null : new Position(line, at.getColumnNr(), "", ""),
          "not valid TOML: "
              + (curly
                  ? "the line has curly quotes, where straight ones belong"
                  : Printable.escape(e.getOriginalMessage())));
    }
  }

  public String text() {
    return text;
  }

  public List<String> keys() {
    return table.properties().stream().map(Map.Entry::getKey).toList();
  }

  public JsonNode node(String key) {
    return table.path(key);
  }

  public void requireKeys(List<String> known) throws InvalidInputException {
    for (String key : keys()) {
      if (!known.contains(key)) {
        throw fault(
            positionOf(key),
            "unknown key "
                + Printable.quote(key)
                + "; the keys here are "
                + String.join(", ", known));
      }
    }
  }

  /** A table within this one. */
  public Toml within(JsonNode inner) {
    return new Toml(text, inner);
  }

  /**
   * A value in quotes, or null if the key is absent. The parser throws an {@link
   * IllegalArgumentException} for the user.
   */
  public <T> @Nullable T string(String key, Function<String, T> parser)
      throws InvalidInputException {
    return table.has(key) ? string(key, node(key), parser) : null;
  }

  /** One such value, or a list of them. */
  public <T> List<T> strings(String key, Function<String, T> parser) throws InvalidInputException {
    List<T> values = new ArrayList<>();
    for (JsonNode item : node(key).isArray() || !table.has(key) ? node(key) : List.of(node(key))) {
      values.add(string(key, item, parser));
    }
    return values;
  }

  public <T> @Nullable T number(String key, Function<String, T> parser)
      throws InvalidInputException {
    if (table.has(key) && !node(key).isNumber()) {
      throw wrong(key, "expected a number");
    }
    return table.has(key) ? parsed(key, node(key), parser) : null;
  }

  public InvalidInputException wrong(String key, String reason) {
    return fault(positionOf(key), key + ": " + reason);
  }

  public static InvalidInputException fault(@Nullable Position position, String reason) {
    return new InvalidInputException(ErrorCode.BAD_TESTSET, position, reason);
  }

  private <T> T string(String key, JsonNode value, Function<String, T> parser)
      throws InvalidInputException {
    T parsed = value.isTextual() ? parsed(key, value, parser) : null;
    if (parsed == null || value.textValue().isEmpty()) {
      throw wrong(key, "expected some text in quotes");
    }
    return parsed;
  }

  private <T> T parsed(String key, JsonNode value, Function<String, T> parser)
      throws InvalidInputException {
    try {
      return parser.apply(value.asText());
    } catch (IllegalArgumentException e) {
      throw wrong(key, String.valueOf(e.getMessage()));
    }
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

  private static final class Parser {
    static final TomlMapper MAPPER = new TomlMapper();
  }
}
