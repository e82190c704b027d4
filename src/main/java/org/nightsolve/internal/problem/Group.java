package org.nightsolve.internal.problem;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Tests and groups that are scored together.
 *
 * @param path of its folder, as messages name it
 * @param parts in the order in which they are run
 */
public record Group(String name, String path, Scoring scoring, List<Part> parts) implements Part {

  /** Every test below this group, in order. */
  public List<TestCase> tests() {
    return parts.stream()
        .flatMap(
            part ->
                part instanceof Group group ? group.tests().stream() : Stream.of((TestCase) part))
        .toList();
  }

  public List<Group> groups() {
    return parts.stream().filter(Group.class::isInstance).map(Group.class::cast).toList();
  }

  /** This group and all below it, each before its own subgroups. */
  public Stream<Group> tree() {
    return Stream.concat(Stream.of(this), groups().stream().flatMap(Group::tree));
  }

  /**
   * With each test replaced by what the function gives for it. A group that is left empty goes, as
   * it would count as passed.
   */
  Group flatMap(Function<TestCase, Stream<TestCase>> change) {
    return new Group(
        name,
        path,
        scoring,
        parts.stream()
            .<Part>flatMap(
                part ->
                    part instanceof Group group
                        ? Stream.of(group.flatMap(change)).filter(kept -> !kept.parts.isEmpty())
                        : change.apply((TestCase) part))
            .toList());
  }
}
