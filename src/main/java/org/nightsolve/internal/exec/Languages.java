package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Installation;
import org.nightsolve.internal.base.Printable;

/** The table of languages, and which of them a program is written in. */
public final class Languages {

  private static final String FILE = "languages.toml";
  private static final int FIRST_LINE_BYTES = 200;
  private static final List<String> REQUIRED = List.of("name", "extensions", "tool", "run");
  private static final List<String> OPTIONAL =
      List.of(
          "codes",
          "also",
          "first_line",
          "locate",
          "home_has",
          "version",
          "python",
          "needs",
          "install",
          "build",
          "environment",
          "out_of_memory",
          "runtime_mib");

  private final List<Language> rows;

  private Languages(List<Language> rows) {
    this.rows = rows;
  }

  /** The installation's table, or else the jar's copy. */
  public static Languages installed() {
    String file = Installation.conf(FILE).map(Path::toString).orElse(FILE);
    try (InputStream in = Installation.open(FILE)) {
      return parse(new String(in.readAllBytes(), UTF_8), file);
    } catch (IOException e) {
      throw new CommandException(ExitCode.NO_INPUT, file + ": " + Printable.reason(e));
    }
  }

  static Languages parse(String toml, String file) {
    List<Language> rows = new ArrayList<>();
    try {
      for (JsonNode row : new TomlMapper().readTree(toml).path("language")) {
        rows.add(language(row));
      }
    } catch (JacksonException e) {
      String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
      throw new CommandException(
          ExitCode.USAGE, file + line + ": not valid TOML: " + e.getOriginalMessage());
    } catch (IllegalArgumentException e) {
      throw new CommandException(
          ExitCode.USAGE, file + ": language " + (rows.size() + 1) + ": " + e.getMessage());
    }
    return new Languages(rows);
  }

  private static Language language(JsonNode row) {
    for (Map.Entry<String, JsonNode> key : row.properties()) {
      if (!REQUIRED.contains(key.getKey()) && !OPTIONAL.contains(key.getKey())) {
        throw new IllegalArgumentException("unknown key " + Printable.quote(key.getKey()));
      }
    }
    for (String key : REQUIRED) {
      if (words(row, key).isEmpty()) {
        throw new IllegalArgumentException("the key " + key + " is missing");
      }
    }
    Map<String, String> environment = new TreeMap<>();
    for (Map.Entry<String, JsonNode> variable : row.path("environment").properties()) {
      environment.put(variable.getKey(), variable.getValue().asText());
    }
    String firstLine = row.path("first_line").asText();
    try {
      Pattern.compile(firstLine);
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException("first_line is no pattern: " + e.getDescription(), e);
    }
    return new Language(
        row.path("name").asText(),
        words(row, "codes"),
        words(row, "extensions"),
        words(row, "also"),
        firstLine,
        words(row, "tool"),
        words(row, "locate"),
        words(row, "home_has"),
        words(row, "version"),
        row.path("python").asText(),
        words(row, "needs"),
        row.path("install").asText(),
        words(row, "build"),
        words(row, "run"),
        environment,
        row.path("out_of_memory").asText(),
        row.path("runtime_mib").asInt());
  }

  /** A list's items, or a text's words. */
  private static List<String> words(JsonNode row, String key) {
    JsonNode value = row.path(key);
    return value.isArray()
        ? value.valueStream().map(JsonNode::asText).toList()
        : Stream.of(value.asText().split("\\s+")).filter(word -> !word.isEmpty()).toList();
  }

  List<Language> all() {
    return rows;
  }

  /** Whether a file's extension is that of a known language. */
  public boolean isSource(String name) {
    return rows.stream().anyMatch(row -> row.owns(name));
  }

  /** The language of most of the source files, or the one that was asked for. */
  public Optional<Language> of(Sources sources) throws IOException {
    Language best = null;
    long most = 0;
    for (Language row : rows) {
      if (sources.language() != null) {
        if (row.codes().contains(sources.language())) {
          return Optional.of(row);
        }
        continue;
      }
      long count = sources.files().keySet().stream().filter(row::compiles).count();
      if (count > most && fits(row, sources)) {
        best = row;
        most = count;
      }
    }
    return Optional.ofNullable(best);
  }

  private boolean fits(Language row, Sources sources) throws IOException {
    for (Map.Entry<String, Content> file : sources.files().entrySet()) {
      if (row.owns(file.getKey())
          && (row.firstLine().isEmpty()
              || isOnlyOwner(row, file.getKey())
              || startsRight(row, file.getValue()))) {
        return true;
      }
    }
    return false;
  }

  private boolean isOnlyOwner(Language row, String name) {
    return rows.stream().noneMatch(other -> other.owns(name) && !other.name().equals(row.name()));
  }

  private static boolean startsRight(Language row, Content file) throws IOException {
    try (InputStream in = file.open()) {
      String start = new String(in.readNBytes(FIRST_LINE_BYTES), UTF_8);
      return Pattern.compile(row.firstLine()).matcher(start).lookingAt();
    }
  }

  /** The rows of one language, in the order in which they are tried. */
  List<Language> named(String name, Python python) {
    return rows.stream().filter(row -> row.name().equals(name) && python.allows(row)).toList();
  }

  /** The first extension of each language, for a message. */
  String extensions() {
    return rows.stream()
        .map(row -> "." + row.extensions().get(0))
        .distinct()
        .collect(Collectors.joining(" "));
  }
}
