package org.nightsolve.internal.cli;

import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.verdict.CompareMode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** How judge, hunt and grade compare an output with the answer. */
final class CompareOption {

  @Option(
      names = "--compare",
      paramLabel = "values|tokens|exact",
      converter = Choice.class,
      description =
          "Compare numbers by value, words, or bytes. Default: values against nightsolve's own"
              + " answers, else tokens.")
  @Nullable CompareMode comparison;

  static final class Choice implements ITypeConverter<CompareMode> {
    @Override
    public CompareMode convert(String text) {
      return Values.choice(CompareMode.values(), text, "");
    }
  }
}
