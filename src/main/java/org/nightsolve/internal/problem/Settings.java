package org.nightsolve.internal.problem;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.exec.Python;
import org.nightsolve.internal.exec.RunLimits;

/**
 * How programs are run and checked on a test. One place may set any few of the keys; a {@link
 * Resolver} merges the places. Immutable.
 */
public final class Settings {
  public static final Settings NONE = new Settings(Map.of());

  /** The time limit of a package that leaves it to be derived from its solutions. */
  public static final Duration DERIVED = Duration.ZERO;

  /** The wall time of a program that has no other limit on its time. */
  public static final Duration USUAL_TIMEOUT = Duration.ofSeconds(10);

  /** Of CPU time. */
  public static final Key<Duration> TIME_LIMIT = new Key<>(null);

  /** By the name of a language, or its first word, in lower case. */
  public static final Key<Map<String, Double>> TIME_FACTOR = new Key<>(Map.of());

  /** How many times its limit a slow program is left to run, to show how slow it is. */
  public static final Key<Double> SLOW_MARGIN = new Key<>(1.0);

  /** A strict limit on wall time. */
  public static final Key<Duration> TIMEOUT = new Key<>(null);

  /** In MiB. */
  public static final Key<Integer> MEMORY_LIMIT = new Key<>(null);

  /** In bytes. Without it, a program may print 8 MiB more than the answer file holds. */
  public static final Key<Long> OUTPUT_LIMIT = new Key<>(null);

  public static final Key<RunLimits.Writing> WRITING = new Key<>(RunLimits.Writing.FREE);

  /** For building a submission, where the problem sets any. */
  public static final Key<RunLimits> BUILD_LIMITS = new Key<>(null);

  /** The most that a submission's own files may hold, in bytes. */
  public static final Key<Long> CODE_LIMIT = new Key<>(Long.MAX_VALUE);

  /** The ICPC codes of the languages that a submission may be in; none for all. */
  public static final Key<List<String>> LANGUAGES = new Key<>(List.of());

  /** Whether the submission's sources lie in its working folder, and in its checker's. */
  public static final Key<Boolean> SOURCES_AT_HAND = new Key<>(false);

  /** For checkers and validators. */
  public static final Key<RunLimits> HELPER_LIMITS = new Key<>(RunLimits.HELPER);

  public static final Key<Python> PYTHON = new Key<>(Python.CPYTHON);
  public static final Key<Check> CHECK = new Key<>(Check.Compare.TOKENS);
  public static final Key<Tolerance> TOLERANCE = new Key<>(Tolerance.NONE);

  /** It takes the place of the check. */
  public static final Key<Check.Programs> INTERACTOR = new Key<>(null);

  public static final Key<List<Validator>> VALIDATORS = new Key<>(List.of());

  /** The first is the reference. */
  public static final Key<List<Source>> SOLUTIONS = new Key<>(List.of());

  /** The names that the test has in the program's folder, beside being its standard input. */
  public static final Key<List<String>> INPUT_NAMES = new Key<>(Invocation.USUAL_INPUT_NAMES);

  public static final Key<String> INPUT_FILE = new Key<>(null);
  public static final Key<String> OUTPUT_FILE = new Key<>(null);
  public static final Key<List<String>> ARGUMENTS = new Key<>(List.of());

  /** Further files in the program's folder. */
  public static final Key<Map<String, Content>> FILES = new Key<>(Map.of());

  /** Which of the four problems the test is of. */
  public static final Key<BuiltinProblem> BUILTIN = new Key<>(null);

  public static final Key<Tolerance> TOWERS_TOLERANCE =
      new Key<>(Tolerance.of(new BigDecimal(Tolerance.TOWERS)));

  private final Map<Key<?>, Object> values;

  /**
   * Names a setting, and holds the value that it has where nothing sets it.
   *
   * @param <T> the type of that value
   */
  public static final class Key<T> {
    private final @Nullable T usual;

    private Key(@Nullable T usual) {
      this.usual = usual;
    }
  }

  private Settings(Map<Key<?>, Object> values) {
    this.values = values;
  }

  /** A null value sets nothing. */
  public <T> Settings with(Key<T> key, @Nullable T value) {
    return value == null ? this : new Settings(Map.of(key, value)).or(this);
  }

  /** These, and the others' where these set nothing. */
  public Settings or(Settings others) {
    if (values.isEmpty()) {
      return others;
    }
    Map<Key<?>, Object> merged = new HashMap<>(others.values);
    merged.putAll(values);
    return new Settings(merged);
  }

  // Only with() stores a value, and it takes one of the key's type.
  @SuppressWarnings("unchecked")
  public <T> @Nullable T find(Key<T> key) {
    return values.containsKey(key) ? (T) values.get(key) : key.usual;
  }

  /** For a key that is known to have a value. */
  public <T> T get(Key<T> key) {
    return Objects.requireNonNull(find(key));
  }

  /** The checkers or the interactor. */
  public List<Source> checkers() {
    return check() instanceof Check.Programs programs ? programs.sources() : List.of();
  }

  /** The interactor takes the place of any other check. */
  public Check check() {
    return Objects.requireNonNullElse(find(INTERACTOR), get(CHECK));
  }
}
