package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;

/**
 * A run that has ended. Closing it deletes a large output.
 *
 * @param status the exit status, or the signal's number
 * @param cpuNanos null, like the memory, on a machine without the supervisor
 * @param wallNanos without the time for which an interactor kept it waiting
 * @param endedAt on a clock that all runs share
 * @param errors standard error; of a long one, the start and the end
 * @param files the start of each wanted file that was written
 */
public record Execution(
    Ending ending,
    int status,
    @Nullable Long cpuNanos,
    long wallNanos,
    long endedAt,
    @Nullable Long memoryKb,
    Content output,
    String errors,
    Map<String, String> files)
    implements AutoCloseable {

  /** How a run ended. The supervisor sends the ordinal. */
  public enum Ending {
    EXITED,
    SIGNALLED,
    CPU_LIMIT,
    WALL_LIMIT,
    MEMORY_LIMIT,
    OUTPUT_LIMIT,
    FILE_LIMIT,
    PROCESS_LIMIT,
    /** It was stopped because its interactor had rejected it. */
    STOPPED
  }

  /** SIGHUP, SIGINT, SIGKILL and SIGTERM. */
  private static final Set<Integer> ENDING_SIGNALS = Set.of(1, 2, 9, 15);

  private static final int LAST_LINES = 4;
  private static final int LAST_CHARACTERS = 400;

  /** Lines of a stack trace that follow its cause, and would crowd it out. */
  private static final Pattern FRAME = Pattern.compile("at .*|\\.\\.\\. \\d+ more|[\\^~ ]*");

  public boolean exitedWith(int expected) {
    return ending == Ending.EXITED && status == expected;
  }

  /**
   * Whether a signal that ends jobs ended it. Shells and Java then exit with 128 and its number.
   */
  boolean mayHaveBeenKilled() {
    return (ending == Ending.SIGNALLED && ENDING_SIGNALS.contains(status))
        || (ending == Ending.EXITED && ENDING_SIGNALS.contains(status - 128));
  }

  public Optional<String> file(String name) {
    return Optional.ofNullable(files.get(name));
  }

  /** How it ended, to follow its subject: "ended with exit status 3". It quotes no output. */
  public String describe() {
    return switch (ending) {
      case EXITED -> "ended with exit status " + status;
      case SIGNALLED -> "was killed by signal " + status + signalName();
      case CPU_LIMIT -> "used too much CPU time";
      case WALL_LIMIT -> "had not ended after " + Words.duration(Duration.ofNanos(wallNanos));
      case MEMORY_LIMIT -> "used too much memory";
      case OUTPUT_LIMIT -> "printed too much";
      case FILE_LIMIT -> "wrote too much to files";
      case PROCESS_LIMIT -> "started too many processes or threads";
      case STOPPED -> "was stopped";
    };
  }

  /** As {@link #describe}, with the last of what it printed. */
  public String explain() {
    return describe() + lastWordsClause();
  }

  /** "; its standard error ends: ...", or nothing if it printed nothing. */
  public String lastWordsClause() {
    String words = lastWords();
    String stream = errors.isBlank() ? "output" : "standard error";
    return words.isEmpty() ? "" : "; its " + stream + " ends: " + words;
  }

  /** The last lines of standard error, or else of the output, on one printable line. */
  public String lastWords() {
    try {
      return lastWords(errors.isBlank() ? tail(output, LAST_CHARACTERS) : errors);
    } catch (IOException e) {
      return "(unreadable: " + Printable.reason(e) + ")";
    }
  }

  static String lastWords(String text) {
    List<String> lines = new ArrayList<>();
    boolean inTrace = false;
    for (String line : text.lines().toList()) {
      // Of a trace's frames only the first is kept, which says where it happened.
      boolean frame = line.matches("\\s+at .*");
      if (frame ? !inTrace : !FRAME.matcher(line.strip()).matches()) {
        lines.add(line.strip());
      }
      inTrace = frame || (inTrace && line.startsWith("\t"));
    }
    String last =
        String.join(" | ", lines.subList(Math.max(0, lines.size() - LAST_LINES), lines.size()));
    return Printable.escape(
        last.length() > LAST_CHARACTERS
            ? "..." + last.substring(last.length() - LAST_CHARACTERS)
            : last);
  }

  static String tail(Content content, int bytes) throws IOException {
    try (InputStream in = content.open()) {
      in.skipNBytes(Math.max(0, content.size() - bytes));
      return new String(in.readNBytes(bytes), UTF_8);
    }
  }

  private String signalName() {
    return switch (status) {
      case 4 -> " (SIGILL, an illegal instruction)";
      case 5 -> " (SIGTRAP)";
      case 6 -> " (SIGABRT, aborted)";
      case 7 -> " (SIGBUS)";
      case 8 -> " (SIGFPE, an arithmetic error)";
      case 9 -> " (SIGKILL)";
      case 11 -> " (SIGSEGV, a segmentation fault)";
      case 13 -> " (SIGPIPE)";
      case 15 -> " (SIGTERM)";
      default -> "";
    };
  }

  Execution withEnding(Ending other) {
    return new Execution(
        other, status, cpuNanos, wallNanos, endedAt, memoryKb, output, errors, files);
  }

  @Override
  public void close() throws IOException {
    if (output instanceof Content.OnDisk spilled) {
      Files.deleteIfExists(spilled.file());
    }
  }
}
