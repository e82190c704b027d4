package org.nightsolve.internal.format.icpc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.problem.Resolver;
import org.nightsolve.internal.problem.Settings;

/** A package that a test writes file by file, and then reads. */
public record WrittenPackage(Path folder) {
  public static final String NEW =
      "problem_format_version: 2025-09\nname: Test\nuuid: 0f8fad5b-d9cb-469f-a165-70867728950e\n";

  public WrittenPackage file(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), text);
    return this;
  }

  /** Tests by their names below data/, each with its name as its input and its answer. */
  public WrittenPackage tests(String... names) throws IOException {
    for (String name : names) {
      file("data/" + name + ".in", name).file("data/" + name + ".ans", name);
    }
    return this;
  }

  /** With a sample, a validator and an accepted submission, so that only tests are left to add. */
  public WrittenPackage settings(String yaml) throws IOException {
    return file("problem.yaml", yaml)
        .file("data/sample/1.interaction", "")
        .file("input_validators/v.ctd", "")
        .file("submissions/accepted/a.c", "");
  }

  public ProblemPackage read() throws PackageException {
    return PackageReader.read(entry(), new Resolver(Settings.NONE, Settings.NONE, Settings.NONE));
  }

  public List<String> findings() throws PackageException {
    ProblemPackage read = read();
    return Stream.concat(
            read.findings().stream(),
            Uncheck.get(() -> FileCheck.of(entry(), read)).stream()
                .filter(found -> found.kind() == Finding.Kind.LINK_OUTSIDE))
        .map(found -> found.kind().label() + " " + found.message())
        .toList();
  }

  Entry entry() {
    return new Inputs(List.of(folder)).entries().get(0);
  }
}
