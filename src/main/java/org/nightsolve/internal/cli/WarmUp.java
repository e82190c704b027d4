package org.nightsolve.internal.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.report.terminal.Terminal;

/**
 * Goes through the usual commands on a few small files, so that the launcher can record which
 * classes they load and archive them for a faster start.
 */
public final class WarmUp {
  private WarmUp() {}

  /** Works in the empty folder that its one argument names. */
  public static void main(String[] args) throws IOException, ClassNotFoundException {
    Path input = Path.of(args[0], "input");
    String output = Path.of(args[0], "output").toString();
    for (String problem : Catalog.ids()) {
      execute("generate", problem, "-o", input.toString(), "--count", "2");
    }
    Path one = Files.writeString(input.resolve("mutalisk.in"), "title\n1\n100\n");
    execute("run", input.toString(), "-o", output);
    Files.writeString(input.resolve("mutalisk.ans"), "0\n");
    Files.writeString(input.resolve("atoms.in"), "1\nbroken\n");
    Files.writeString(input.resolve("1.in"), "1\n5\n");
    Path config =
        Files.writeString(Path.of(args[0], "nightsolve.toml"), "keep = 1\ninclude = []\n");
    execute("run", input.toString(), "-o", output, "--config", config.toString());
    execute("run", one.toString(), "-o", output, "--reports", "none");
    execute("solve", one.toString());

    // Neither finds a program, so no compiler is looked for or started.
    Path problem = Files.createDirectories(Path.of(args[0], "package", "data", "secret"));
    Files.writeString(problem.resolve("1.in"), "1\n");
    Files.writeString(problem.resolve("1.ans"), "1\n");
    Path settings = Files.writeString(Path.of(args[0], "package", "problem.yaml"), "name: A\n");
    Path validators = Files.createDirectories(Path.of(args[0], "package", "input_validators"));
    Files.writeString(validators.resolve("a.ctd"), "INT(1, 9) NEWLINE\n");
    execute(
        "grade",
        settings.toString(),
        "--tests",
        problem.toString(),
        "-o",
        output,
        "--isolate",
        "off");
    execute("verify", Path.of(args[0], "package").toString(), "-o", output, "--isolate", "off");

    loadOwnClasses();
    // No --help: its lambdas link Picocli's old class files, which Java 17 then leaves out.
    System.exit(0);
  }

  /** Among them are those that only running a program would load. */
  private static void loadOwnClasses() throws IOException, ClassNotFoundException {
    try (JarFile jar = new JarFile(System.getProperty("java.class.path"))) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        if (entry
            .getName()
            .matches("org/nightsolve/internal/(exec|format|job|verdict)/[^-]*\\.class")) {
          Class.forName(
              PathParts.folder(entry.getName()).replace('/', '.') + PathParts.stem(entry.getName()),
              false,
              WarmUp.class.getClassLoader());
        }
      }
    }
  }

  private static void execute(String... args) {
    Main.executeUntilSignal(
        new Terminal(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            OutputStream.nullOutputStream()),
        args);
  }
}
