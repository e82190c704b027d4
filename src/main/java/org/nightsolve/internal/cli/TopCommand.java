package org.nightsolve.internal.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What {@code nightsolve --help} says before it lists the commands. */
@Command(
    name = "nightsolve",
    synopsisSubcommandLabel = "COMMAND",
    description =
        "Checks folders of contest tests and publishes reports. It solves towers, boss, atoms and"
            + " mutalisk exactly, and runs other problems' own solutions. It also grades classes"
            + " and verifies ICPC packages.",
    exitCodeListHeading = "Exit codes:%n",
    exitCodeList = {
      "0:No failure that counts under --fail-on.",
      "3:Some answer or verdict is not the expected one, or audit found a gap.",
      "4:Some file is invalid.",
      "5:Some file ran out of time, or met an error.",
      "6:With --fail-on changed, a test, an answer file or a submission is lost.",
      "7:For history --max-age, no run is that recent.",
      "64:Wrong usage or configuration.",
      "66:An input is missing, or holds nothing to work on.",
      "69:Java 17, Maven, a compiler or bubblewrap is missing.",
      "70:Internal error.",
      "74:The reports, or standard output, cannot be written.",
      "75:Another run holds the output folder.",
      "129, 130, 143:Interrupted."
    })
final class TopCommand {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help; after a command, that command's.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;
}
