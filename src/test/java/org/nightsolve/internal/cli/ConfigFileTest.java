package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.cli.Finished.nightsolve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigFileTest extends Workspace {
  @Test
  void pathsAreRelativeToTheFileAndFlagsWin() throws IOException {
    ofMutalisk();
    write("1.in", "1\n61\n");
    write("2.in", "");
    Path config =
        config(
            "input = 'set'\n"
                + "output = 'reports'\n"
                + "strict = true\n"
                + "exclude = ['2.in']\n"
                + "reports = ['junit']\n"
                + "timeout = 2.5\n"
                + "program = 'unused'");

    assertThat(nightsolve("run", "--config", config).exitCode()).isEqualTo(4);
    assertThat(latest("junit.xml")).exists();
    assertThat(
            nightsolve("run", "--config", config, "--strict=false", "--reports", "none").exitCode())
        .isZero();
    assertThat(latest("junit.xml")).doesNotExist();
    assertThat(results("path")).containsExactly("1.in");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "thread = 2 | unknown key \"thread\"",
        "threads = 0 | threads: expected a whole number",
        "strict = 1 | true or false",
        "output = \"\" | output: expected a path",
        "keep = [1] | keep: expected one",
        "keep = | :1: not valid TOML",
        "[run] | unknown key \"run\""
      })
  void aMistakeIsAUsageErrorThatNamesTheFile(String text, String complaint) throws IOException {
    Finished run = run("--config", config(text));

    assertThat(run.exitCode()).isEqualTo(64);
    assertThat(run.err()).contains("night.toml", complaint);
  }

  @Test
  void theShippedFileShowsEveryKeyAndEachWorks() throws IOException {
    String shipped = Files.readString(Path.of("conf/nightsolve.toml"));
    Set<String> keys =
        Main.model(List.of()).getSubcommands().values().stream()
            .filter(command -> command.getCommand() instanceof BatchCommand)
            .flatMap(command -> command.getCommandSpec().options().stream())
            .map(option -> option.longestName().substring(2))
            .collect(Collectors.toSet());
    keys.removeAll(List.of("help", "config", "shard"));
    write("1.in", TOWERS);

    assertThat(keys).allSatisfy(key -> assertThat(shipped).contains("\n# " + key + " = "));
    assertThat(run("--config", config(shipped.replaceAll("(?m)^# ([a-z-]+ = )", "$1"))).exitCode())
        .isZero();
  }

  private Path config(String text) throws IOException {
    return Files.writeString(scratch.resolve("night.toml"), text);
  }
}
