package org.nightsolve.internal.cli;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Heap;
import org.nightsolve.internal.base.Installation;
import org.nightsolve.internal.report.terminal.Terminal;
import picocli.CommandLine;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.ParameterException;

/** The entry point: takes its streams, runs one command and returns the exit code. */
public final class Main {
  /** Each command's class is loaded and examined only if it is needed, which starts sooner. */
  private static final List<String> COMMANDS =
      List.of(
          "run",
          "audit",
          "judge",
          "grade",
          "verify",
          "hunt",
          "solve",
          "explain",
          "generate",
          "diff",
          "history");

  private Main() {}

  public static void main(String[] args) {
    // Picocli would load all of these classes, for converters that no option uses.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    OptionalInt exitCode = executeUntilSignal(Terminal.ofProcess(), args);
    if (exitCode.isPresent()) {
      System.exit(exitCode.getAsInt());
    }
  }

  /** The exit code; none if a signal came, as the JVM then exits with that one's. */
  static OptionalInt executeUntilSignal(Terminal terminal, String... args) {
    // Without a line, cron would mail nothing of a run that `timeout` ended.
    Thread onSignal = new Thread(() -> terminal.error("interrupted by a signal"));
    Runtime.getRuntime().addShutdownHook(onSignal);
    int exitCode = execute(terminal, args);
    try {
      Runtime.getRuntime().removeShutdownHook(onSignal);
    } catch (IllegalStateException e) {
      return OptionalInt.empty();
    }
    return OptionalInt.of(exitCode);
  }

  static int execute(Terminal terminal, String... args) {
    try {
      try {
        return dispatch(terminal, args);
      } finally {
        terminal.flush();
      }
    } catch (ParameterException e) {
      terminal.error(e.getMessage());
      terminal.note("Try '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
      return ExitCode.USAGE.number();
    } catch (CommandException failure) {
      if (failure.exitCode() != ExitCode.INTERRUPTED) {
        terminal.error(failure.reason());
        failure.details().lines().forEach(terminal::note);
      }
      return failure.exitCode().number();
    } catch (OutOfMemoryError e) {
      terminal.error("the work " + Heap.advice());
      return ExitCode.INTERNAL.number();
    } catch (RuntimeException | Error e) {
      terminal.error("internal error: " + e);
      return ExitCode.INTERNAL.number();
    }
  }

  /** The model of the named commands, or of all if the list is empty. */
  static CommandLine model(List<String> commands) {
    CommandLine line = new CommandLine(new TopCommand());
    for (String name : commands.isEmpty() ? COMMANDS : commands) {
      line.addSubcommand(
          name,
          switch (name) {
            case "run" -> new RunCommand();
            case "audit" -> new AuditCommand();
            case "verify" -> new VerifyCommand();
            case "grade" -> new GradeCommand();
            case "solve" -> new SolveCommand();
            case "explain" -> new ExplainCommand();
            case "judge" -> new JudgeCommand();
            case "diff" -> new DiffCommand();
            case "history" -> new HistoryCommand();
            case "generate" -> new GenerateCommand();
            case "hunt" -> new HuntCommand();
            default -> throw new IllegalArgumentException(name);
          });
    }
    Values.registerWith(line);
    return line.setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
  }

  private static int dispatch(Terminal terminal, String[] args) {
    CommandLine line =
        model(args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : List.of());
    // A word with a space, as in --job "-q night", is a value though it starts like an option.
    line.setAllowOptionsAsOptionParameters(
        Stream.of(args).anyMatch(word -> word.matches("(?s)(--[\\w-]+=)?-[^=\\s]*\\s.*")));
    List<CommandLine> invoked = line.parseArgs(args).asCommandLineList();
    for (CommandLine command : invoked) {
      if (command.isUsageHelpRequested()) {
        command
            .getHelpSectionMap()
            .put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, OptionGroups::render);
        terminal.print(
            command.getUsageMessage(
                terminal.isColoured() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF));
        return 0;
      } else if (command.isVersionHelpRequested()) {
        terminal.println("nightsolve " + Installation.version());
        return 0;
      }
    }
    if (invoked.get(invoked.size() - 1).getCommand() instanceof Action action) {
      return action.execute(terminal);
    }
    throw new ParameterException(line, "expected a command: " + String.join(", ", COMMANDS));
  }
}
