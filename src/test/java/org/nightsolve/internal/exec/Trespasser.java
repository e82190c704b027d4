package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.nightsolve.internal.base.Content;

/** Runs a program that tries what isolation forbids, on files and a listener set up here. */
final class Trespasser {

  private static final String SOURCE =
      """
      #include <arpa/inet.h>
      #include <fcntl.h>
      #include <stdio.h>
      #include <stdlib.h>
      #include <unistd.h>
      int main(int count, char **arguments) {
        char path[999];
        for (int file = 3; file < 99; file++) if (fcntl(file, F_GETFD) >= 0) puts("descriptor");
        if (open("SECRET", O_RDONLY) >= 0) puts("read");
        if (creat("SECRET.new", 0600) >= 0) puts("write");
        struct sockaddr_in to = {AF_INET, htons(atoi(arguments[1])), {htonl(INADDR_LOOPBACK)}};
        if (!connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to)) puts("connect");
        if (getenv("USER") || getenv("NIGHTSOLVE_TEST")) puts("environment");
      #if __has_include("SECRET")
        puts("compiler");
      #endif
        sprintf(path, "%s.mark", arguments[0]);
        if (!access(path, F_OK) || !access("mark", F_OK) || !access("../mark", F_OK)) puts("leftover");
        creat(path, 0600), creat("mark", 0600), creat("../mark", 0600);
        for (int file = 0; file < 3; file++) {
          sprintf(path, "/proc/%d/fd/%d", getppid(), file);
          if (open(path, O_RDONLY | O_NONBLOCK) >= 0 ) puts("supervisor");
        }
      }
      """;

  private Trespasser() {}

  /** The attempts that succeeded in the second of two runs. */
  static List<String> succeeded(Isolation isolation, Path folder) throws IOException {
    Path secret = Files.writeString(folder.resolve("secret"), "42");
    try (ServerSocket listener = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"));
        Engine engine = Engine.open(1, isolation, notice -> {})) {
      byte[] source = SOURCE.replace("SECRET", secret.toString()).getBytes(UTF_8);
      Program program = (Program) engine.build(Sources.of(Map.of("a.c", Content.of(source))));
      Invocation invocation =
          Invocation.of(Invocation.EMPTY, RunLimits.HELPER)
              .withArguments(List.of(String.valueOf(listener.getLocalPort())));
      program.run(invocation).close();
      try (Execution run = program.run(invocation)) {
        return run.exitedWith(0)
            ? Sources.text(run.output()).lines().toList()
            : List.of(run.explain());
      }
    }
  }

  /** Takes a folder, and prints what succeeded with isolation and without. */
  public static void main(String[] args) throws IOException {
    System.out.println(succeeded(Isolation.ON, Path.of(args[0])));
    System.out.println(succeeded(Isolation.OFF, Path.of(args[0])));
  }
}
