package org.nightsolve.internal.format.icpc;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.problem.ScoreRange;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.ComposerException;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/**
 * A value in a YAML 1.2 file, which knows where it stands. A scalar stays the text that was
 * written, so that the argument {@code no} does not become false, nor {@code 010} eight.
 *
 * @param node null where the key is absent or has no value
 */
record Yaml(String file, int line, String key, @Nullable Node node) {
  static final Yaml ABSENT = new Yaml("", 1, "", null);

  static Yaml parse(String file, String text) throws PackageException {
    try {
      return of(file, 1, "the file", composer(text).getSingleNode().orElse(null));
    } catch (MarkedYamlEngineException e) {
      throw new PackageException(
          file + ":" + lineOf(e.getProblemMark()) + ": not YAML: " + e.getProblem());
    } catch (YamlEngineException e) {
      throw new PackageException(file + ": not YAML: " + e.getMessage());
    } catch (StackOverflowError e) {
      throw new PackageException(file + ": not YAML: it is nested too deep");
    }
  }

  private static Composer composer(String text) {
    LoadSettings settings = LoadSettings.builder().setSchema(new CoreSchema()).build();
    return new Composer(settings, new ParserImpl(settings, new StreamReader(settings, text))) {
      /** The library would go on for ever merging a mapping into itself. */
      @Override
      protected MappingNode asMappingNode(Node merged) {
        if (merged.isRecursive()) {
          throw new ComposerException("a mapping is merged into itself", merged.getStartMark());
        }
        return super.asMappingNode(merged);
      }
    };
  }

  private static int lineOf(Optional<Mark> mark) {
    return mark.map(Mark::getLine).orElse(0) + 1;
  }

  private static Yaml of(String file, int line, String key, @Nullable Node node) {
    return new Yaml(file, line, key, node == null || node.getTag().equals(Tag.NULL) ? null : node);
  }

  boolean isPresent() {
    return node != null;
  }

  boolean isMap() {
    return node instanceof MappingNode;
  }

  /** This value, or the other where this one is absent. */
  Yaml or(Yaml other) {
    return isPresent() ? this : other;
  }

  Map<String, Yaml> entries() throws PackageException {
    Map<String, Yaml> entries = new LinkedHashMap<>();
    if (node instanceof MappingNode map) {
      for (NodeTuple entry : map.getValue()) {
        // The composer refuses any other kind of key.
        ScalarNode name = (ScalarNode) entry.getKeyNode();
        int at = lineOf(name.getStartMark());
        entries.put(name.getValue(), of(file, at, name.getValue(), entry.getValueNode()));
      }
    } else if (node != null) {
      throw fault("must hold keys with values");
    }
    return entries;
  }

  Yaml get(String name) throws PackageException {
    return entries().getOrDefault(name, new Yaml(file, line, name, null));
  }

  String text(String absent) throws PackageException {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue();
    } else if (node != null) {
      throw fault("must be a single value");
    }
    return absent;
  }

  /** One of the choices, of which the first is the default. */
  String choice(String... choices) throws PackageException {
    String text = text(choices[0]);
    if (!List.of(choices).contains(text)) {
      throw fault(
          "is " + Printable.quote(text) + ", but must be one of " + String.join(", ", choices));
    }
    return text;
  }

  /** The items of a list, or the words of a text. */
  List<String> words() throws PackageException {
    if (node instanceof SequenceNode list) {
      List<String> items = new ArrayList<>();
      for (Node item : list.getValue()) {
        items.add(new Yaml(file, line, "each item of " + key, item).text(""));
      }
      return List.copyOf(items);
    }
    String text = text("").strip();
    return text.isEmpty() ? List.of() : List.of(text.split("\\s+"));
  }

  double finite(double absent) throws PackageException {
    double number = isPresent() ? toNumber(text("")) : absent;
    if (isPresent() && !Double.isFinite(number)) {
      throw fault("must be a finite number");
    }
    return number;
  }

  double positive(double absent) throws PackageException {
    double number = finite(absent);
    if (isPresent() && !(number > 0 && number <= 1e6)) {
      throw fault("must be above 0 and at most 1,000,000");
    }
    return number;
  }

  /** Two numbers, or one that is both ends. */
  ScoreRange range() throws PackageException {
    List<String> ends = words();
    if (ends.isEmpty()) {
      return ScoreRange.ANY;
    }
    ScoreRange range = new ScoreRange(toNumber(ends.get(0)), toNumber(ends.get(ends.size() - 1)));
    if (ends.size() > 2 || range.min() > range.max()) {
      throw fault("must be the least and then the greatest score");
    }
    return range;
  }

  private double toNumber(String text) throws PackageException {
    if (text.matches("(?i)[+-]?\\.?inf(inity)?")) {
      return text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    } else if (text.matches("0x\\p{XDigit}{1,99}|0o[0-7]{1,99}")) {
      return new BigInteger(text.substring(2), text.charAt(1) == 'x' ? 16 : 8).doubleValue();
    }
    try {
      return new BigDecimal(text).doubleValue();
    } catch (NumberFormatException e) {
      throw fault("is " + Printable.quote(text) + ", which is not a number");
    }
  }

  /** A warning for each key that is not among the known ones, which are separated by spaces. */
  List<Finding> unknownKeys(String known) throws PackageException {
    List<String> names = List.of(known.split(" "));
    return entries().values().stream()
        .filter(entry -> !names.contains(entry.key))
        .map(entry -> Finding.Kind.UNKNOWN_KEY.of(entry.says("is not a known key")))
        .toList();
  }

  /** A warning for each key that a mapping in it has twice. The last value counts. */
  List<Finding> repeatedKeys() {
    List<Finding> findings = new ArrayList<>();
    Set<Node> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Deque<Node> ahead = new ArrayDeque<>(Stream.ofNullable(node).toList());
        !ahead.isEmpty(); ) {
      if (ahead.pop() instanceof MappingNode map && seen.add(map)) {
        Set<String> names = new HashSet<>();
        for (NodeTuple entry : map.getValue()) {
          if (entry.getKeyNode() instanceof ScalarNode name && !names.add(name.getValue())) {
            findings.add(
                Finding.Kind.BAD_METADATA.of(
                    new Yaml(file, lineOf(name.getStartMark()), name.getValue(), null)
                        .says("is given twice")));
          }
          ahead.add(entry.getValueNode());
        }
      }
    }
    return findings;
  }

  /** Whether it is a single value that YAML reads as text, and not as a number or a truth value. */
  boolean isText() {
    return node instanceof ScalarNode && node.getTag().equals(Tag.STR);
  }

  boolean isList() {
    return node instanceof SequenceNode;
  }

  /** Whether it is a single value of this form. */
  boolean matches(String regex) {
    return node instanceof ScalarNode scalar && scalar.getValue().matches(regex);
  }

  /** A sentence about this value, with its place. */
  String says(String cause) {
    return file + ":" + line + ": " + key + " " + cause;
  }

  PackageException fault(String cause) {
    return new PackageException(says(cause));
  }
}
