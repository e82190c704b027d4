package org.nightsolve.internal.exec;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Installation;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.row.ErrorCode;

/** The table of languages, and which of them a program is written in. */
public final class Languages {

  private static final String FILE = "languages.toml";

  private static final int SCRIPT_BYTES = 65536;

  private final Supplier<List<Language>> rows;

  private Languages(Supplier<List<Language>> rows) {
    this.rows = Host.once(rows);
  }

  List<Language> rows() {
    return rows.get();
  }

  /** The installation's table, or else the jar's copy. It is read when it is first needed. */
  public static Languages installed() {
    return new Languages(Languages::readInstalled);
  }

  private static List<Language> readInstalled() {
    String file = Installation.conf(FILE).map(Path::toString).orElse(FILE);
    try (InputStream in = Installation.open(FILE)) {
      return parse(Sources.text(Content.of(in.readAllBytes())), file).rows();
    } catch (IOException e) {
      throw new CommandException(ExitCode.NO_INPUT, file + ": " + Printable.reason(e));
    }
  }

  static Languages parse(String toml, String file) {
    TomlMapper mapper = new TomlMapper();
    mapper
        .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
        .setDefaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY))
        .registerModule(new SimpleModule().addDeserializer(List.class, new WordsReader()));
    List<Language> rows = new ArrayList<>();
    String cause;
    try {
      for (JsonNode row : mapper.readTree(toml).path("language")) {
        rows.add(mapper.treeToValue(row, Language.class).checked());
      }
      return new Languages(() -> rows);
    } catch (UnrecognizedPropertyException e) {
      cause = "unknown key " + Printable.quote(e.getPropertyName());
    } catch (JsonMappingException e) {
      String key = e.getPath().isEmpty() ? "language" : e.getPath().get(0).getFieldName();
      cause = "the value of " + key + " is of the wrong kind";
    } catch (JacksonException e) {
      String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
      throw new CommandException(
          ExitCode.USAGE, file + line + ": not valid TOML: " + e.getOriginalMessage());
    } catch (PatternSyntaxException e) {
      cause = "first_line is no pattern: " + e.getDescription();
    } catch (IllegalArgumentException e) {
      cause = e.getMessage();
    }
    throw new CommandException(
        ExitCode.USAGE, file + ": language " + (rows.size() + 1) + ": " + cause);
  }

  /** Lets a text stand for the list of its words. */
  private static final class WordsReader extends JsonDeserializer<List<String>> {
    @Override
    public List<String> deserialize(JsonParser parser, DeserializationContext context)
        throws IOException {
      return parser.isExpectedStartArrayToken()
          ? List.of(parser.readValueAs(String[].class))
          : List.of(StringUtils.split(context.readValue(parser, String.class)));
    }

    @Override
    public List<String> getEmptyValue(DeserializationContext context) {
      return List.of();
    }
  }

  /** Whether a file's extension is that of a known language. */
  public boolean isSource(String name) {
    return rows().stream().anyMatch(row -> row.owns(name));
  }

  /** The language of most of the source files, or the one that was asked for. */
  public Optional<Language> of(Sources sources) throws IOException {
    if (sources.language() != null) {
      return rows().stream().filter(row -> row.codes().contains(sources.language())).findFirst();
    }
    Language best = null;
    long most = 0;
    for (Language row : rows()) {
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
      String name = file.getKey();
      boolean shared =
          rows().stream().anyMatch(it -> it.owns(name) && !it.name().equals(row.name()));
      if (row.owns(name) && (!shared || row.startsRight(file.getValue()))) {
        return true;
      }
    }
    return false;
  }

  /** The rows of the sources' language, in the order in which they are tried. */
  List<Language> rowsFor(Sources sources) throws IOException {
    if (sources.isScripted()) {
      return rowsForScripts(sources.files());
    }
    String name = of(sources).map(Language::name).orElse("");
    return rows().stream()
        .filter(row -> row.name().equals(name) && sources.python().allows(row))
        .toList();
  }

  /** Only those that the files hint at, as some toolchains take a second to tell their version. */
  private List<Language> rowsForScripts(Map<String, Content> files) throws IOException {
    StringBuilder starts = new StringBuilder();
    for (Content file : files.values()) {
      starts.append(file.start(SCRIPT_BYTES));
    }
    String text = starts.toString().toLowerCase(Locale.ROOT);
    return rows().stream()
        .filter(row -> row.isNamedIn(text) || files.keySet().stream().anyMatch(row::owns))
        .toList();
  }

  /** The later rows that take every source by their key {@code also}, as C does HELLO.C. */
  List<Language> rowsAfter(Language refusing, Sources sources) {
    List<String> names = sources.files().keySet().stream().filter(refusing::compiles).toList();
    return rows().subList(rows().indexOf(refusing), rows().size()).stream()
        .filter(row -> sources.language() == null)
        .filter(row -> names.stream().allMatch(name -> row.compiles(name) && !row.owns(name)))
        .toList();
  }

  /** Says what is missing, for sources that no installed toolchain takes. */
  Unbuilt whyUnbuildable(Sources sources) throws IOException {
    List<Language> wanted = rowsFor(sources);
    String name =
        of(sources).map(row -> row.name() + " by " + sources.python()).orElse(sources.language());
    if (name == null) {
      Stream<String> known = rows().stream().map(row -> "." + row.extensions().get(0)).distinct();
      String message = "no source file in a known language (" + known.collect(joining(" ")) + ")";
      return new Unbuilt(ErrorCode.NO_PROGRAM, message);
    }
    String message = "conf/languages.toml has no language " + Printable.quote(name);
    if (!wanted.isEmpty()) {
      Language last = wanted.get(wanted.size() - 1);
      Stream<String> tools = wanted.stream().flatMap(row -> row.tool().stream()).distinct();
      message = last.name() + " needs " + tools.collect(joining(" or "));
      message += last.needs().stream().map(" and "::concat).collect(joining());
      message += ", which was not found";
      message += last.install().isEmpty() ? "" : "; install the package " + last.install();
    }
    return new Unbuilt(ErrorCode.NO_COMPILER, message);
  }

  public List<String> names() {
    return rows().stream().map(Language::name).distinct().toList();
  }
}
