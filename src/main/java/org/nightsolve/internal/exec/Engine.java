package org.nightsolve.internal.exec;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Folders;

/**
 * Builds and runs the programs of one command, never more at once than it has threads. Thread-safe.
 * Whatever is costly is set up on first use.
 */
public final class Engine implements Machine, AutoCloseable {

  static final String SHELL = "/bin/sh";
  static final boolean IS_LINUX = System.getProperty("os.name").equals("Linux");
  static final List<String> SUPERVISOR_FLAGS = List.of("-O1", "-pipe", "-D_GNU_SOURCE");

  /** A binary with such a path is started without a shell, which halves the time of a tiny run. */
  private static final Pattern PLAIN_PATH = Pattern.compile("[\\w.+-]*/[\\w./+-]+");

  final WorkFolder scratch;
  final Host host;
  final Runners runners;
  private final Languages languages;
  private final Builder builder;
  private final Thread onExit = new Thread(this::end);

  /**
   * Opens an engine on the installation's languages and the user's cache.
   *
   * @param notices told, once each, of what this machine lacks
   * @throws CommandException if isolation is on and cannot be had
   */
  public static Engine open(int threads, Isolation isolation, Consumer<String> notices) {
    List<String> flags = IS_LINUX ? SUPERVISOR_FLAGS : null;
    return new Engine(
        threads, isolation, notices, Languages.installed(), Cache.usualFolder(), flags);
  }

  Engine(
      int threads,
      Isolation isolation,
      Consumer<String> notices,
      Languages languages,
      Path cacheFolder,
      @Nullable List<String> supervisorFlags) {
    scratch = new WorkFolder(FileUtils.getTempDirectory().toPath(), cacheFolder, notices);
    host = new Host(isolation, supervisorFlags, scratch);
    runners = new Runners(host, threads);
    this.languages = languages;
    builder = new Builder(this);
    Runtime.getRuntime().addShutdownHook(onExit);
    hide(cacheFolder);
    try {
      if (isolation == Isolation.ON) {
        host.isIsolated();
      }
    } catch (CommandException e) {
      close();
      throw e;
    }
  }

  /** A folder that is deleted when the engine is closed. */
  public Path scratchFolder() {
    return scratch.folder;
  }

  @Override
  public Languages languages() {
    return languages;
  }

  /** Keeps tests or submissions from sandboxes even if they lie among the system's files. */
  public void hide(Path path) {
    host.hidden.add(Folders.realPath(path));
  }

  @Override
  public Build build(Sources sources) {
    return builder.build(sources);
  }

  /**
   * What a Python program would be tried with first, such as "CPython 3.11.7". Empty for another
   * language, or if that interpreter is missing. Nothing is built.
   */
  public String interpreter(Sources sources) {
    return builder.interpreter(sources);
  }

  @Override
  public String fingerprint(Sources sources) throws IOException {
    return builder.fingerprint(sources);
  }

  @Override
  public Program shell(String command) {
    List<String> words = isBinary(command) ? List.of(command) : List.of(SHELL, "-c", command);
    return new BuiltProgram(this, Site.CALLER, null, words, Map.of());
  }

  private static boolean isBinary(String command) {
    try {
      File file = new File(command);
      return PLAIN_PATH.matcher(command).matches()
          && file.isFile()
          && file.canExecute()
          && Sources.start(Content.of(file.toPath()), 4).equals("\177ELF");
    } catch (IOException e) {
      return false;
    }
  }

  private void end() {
    runners.close();
    scratch.close();
  }

  /** Ends every program, and deletes their files. */
  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
      end();
    } catch (IllegalStateException e) {
      // The JVM is exiting, and the hook does the rest.
    }
  }
}
