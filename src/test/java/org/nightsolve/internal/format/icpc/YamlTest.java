package org.nightsolve.internal.format.icpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YamlTest {
  @Test
  void readsVersionOnePointTwo() throws PackageException {
    Yaml yaml = Yaml.parse("f", "url: \"a\\/b\"\nhex: 0x100\noctal: 0o10\ntab:\t7\nnone: ~");

    assertThat(yaml.get("url").text("")).isEqualTo("a/b");
    assertThat(yaml.get("hex").finite(0)).isEqualTo(256);
    assertThat(yaml.get("octal").finite(0)).isEqualTo(8);
    assertThat(yaml.get("tab").finite(0)).isEqualTo(7);
    assertThat(yaml.get("none").isPresent()).isFalse();
  }

  @Test
  void scalarsStayAsWritten() throws PackageException {
    assertThat(Yaml.parse("f", "[no, 010, 0x10, 1e-6, True]").words())
        .containsExactly("no", "010", "0x10", "1e-6", "True");
  }

  @Test
  void mergedKeysGiveWayToAMappingsOwn() throws PackageException {
    Yaml merged = Yaml.parse("f", "a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}").get("b");

    assertThat(merged.entries()).containsOnlyKeys("x", "y");
    assertThat(merged.get("y").text("")).isEqualTo("3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a: &a {<<: *a}", "a: &a {<<: [*a]}", "a: &a {<<: {<<: *a}}"})
  void aMappingIsNotMergedIntoItself(String text) {
    assertRefused(text, "f:1: not YAML: a mapping is merged into itself");
  }

  @Test
  void whatHasNoEndOrNoNameIsRefused() {
    StringBuilder bomb = new StringBuilder("a0: &a0 [x]\n");
    for (int i = 1; i < 10; i++) {
      bomb.append("a" + i + ": &a" + i + " [" + ("*a" + (i - 1) + ", ").repeat(9) + "]\n");
    }

    assertRefused(bomb.toString(), "aliases");
    assertRefused("- ".repeat(100_000), "nested too deep");
    assertRefused("[a]: 1", "key");
    assertRefused("a: &a [x]\n*a : 1", "key");
  }

  private static void assertRefused(String text, String cause) {
    assertThatThrownBy(() -> Yaml.parse("f", text))
        .isInstanceOf(PackageException.class)
        .hasMessageContaining(cause);
  }
}
