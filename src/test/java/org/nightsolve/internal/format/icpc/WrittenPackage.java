package org.nightsolve.internal.format.icpc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.problem.Resolver;
import org.nightsolve.internal.problem.Settings;

/** A package that a test writes file by file, and then reads. */
public record WrittenPackage(Path folder) {
  public static final String NEW = "problem_format_version: 2025-09\nname: Test\nuuid: 1\n";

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

  /** With a validator and an accepted submission, so that only tests are left to add. */
  public WrittenPackage settings(String yaml) throws IOException {
    return file("problem.yaml", yaml)
        .file("input_validators/v.ctd", "")
        .file("submissions/accepted/a.c", "");
  }

  public ProblemPackage read() throws PackageException {
    return PackageReader.read(
        new Inputs(List.of(folder)).entries().get(0),
        new Resolver(Settings.NONE, Settings.NONE, Settings.NONE));
  }

  public List<String> findings() throws PackageException {
    return read().findings().stream()
        .map(found -> found.kind().label() + " " + found.message())
        .toList();
  }
}
