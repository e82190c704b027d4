package org.nightsolve.internal.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * A command's options under headings, for the help and the man page. A mixin's name is its heading.
 */
final class OptionGroups {
  private OptionGroups() {}

  /**
   * The command's own options under the empty heading, then its own mixins', then inherited ones.
   */
  static Map<String, List<OptionSpec>> of(CommandSpec command) {
    List<OptionSpec> own = new ArrayList<>(command.options());
    Map<String, List<OptionSpec>> groups = new LinkedHashMap<>(Map.of("", own));
    command.mixins().entrySet().stream()
        .sorted(
            Comparator.comparing(
                mixin ->
                    mixin.getValue().userObject().getClass().getEnclosingClass()
                        == BatchCommand.class))
        .forEach(
            mixin -> {
              // Picocli names a mixin after its field unless it is given a heading.
              if (Character.isUpperCase(mixin.getKey().charAt(0))) {
                groups.put(mixin.getKey(), mixin.getValue().options());
                own.removeAll(mixin.getValue().options());
              }
            });
    own.sort(Comparator.comparing(OptionSpec::usageHelp));
    return groups;
  }

  static String render(Help help) {
    StringBuilder text = new StringBuilder();
    of(help.commandSpec())
        .forEach(
            (heading, options) ->
                text.append(heading.isEmpty() ? "" : "\n" + heading + ":\n")
                    .append(help.optionListExcludingGroups(options)));
    return text.toString();
  }
}
