package org.nightsolve.internal.format.icpc;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.exec.Python;
import org.nightsolve.internal.exec.Sources;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.format.icpc.PackageSettings.Format;
import org.nightsolve.internal.problem.Group;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.Resolver;
import org.nightsolve.internal.problem.Solution;
import org.nightsolve.internal.problem.Source;

/**
 * Reads a package's folder. A fault that leaves the rest usable becomes a finding, and reading goes
 * on.
 */
public final class PackageReader {
  /** What compilers, editors and authors leave beside programs. */
  private static final Pattern STRAY =
      Pattern.compile(
          "(?i)[^.]*|.*(~|\\.(bin|exe|out|o|hi|class|jar|pyc|txt|md|pdf|yaml|json|bak|orig|template|disabled))");

  private final List<Finding> findings;
  private final PackageFiles files;
  private final PackageSettings settings;

  private PackageReader(PackageFiles files, PackageSettings settings, List<Finding> findings) {
    this.files = files;
    this.settings = settings;
    this.findings = findings;
  }

  /** Whether a folder is meant as a package, though its {@code problem.yaml} may be missing. */
  public static boolean isPackage(Entry folder) {
    return folder.child("problem.yaml").isPresent()
        || folder.child("domjudge-problem.ini").isPresent()
        || (folder.child("submissions").isPresent()
            && folder
                .child("data")
                .filter(Entry::isFolder)
                .flatMap(data -> data.child("secret"))
                .isPresent());
  }

  public static ProblemPackage read(Entry folder, Resolver resolver) throws PackageException {
    List<Finding> findings = new ArrayList<>();
    PackageFiles files = new PackageFiles(folder, findings);
    return new PackageReader(files, SettingsReader.read(files, findings), findings)
        .read(nameOf(folder), resolver);
  }

  public static String nameOf(Entry folder) {
    return folder.file() == null ? Archives.stem(folder.name()) : folder.name();
  }

  private ProblemPackage read(String name, Resolver resolver) throws PackageException {
    List<Source> inputValidators = inputValidators();
    DataReader dataReader =
        new DataReader(
            files,
            new TestSettings(
                settings,
                inputValidators.stream().filter(source -> !isViva(source)).toList(),
                outputValidators(),
                resolver,
                findings));
    DataFolder folder = dataReader.read();
    Group data = new GroupReader(settings, helpers("graders"), findings).read(folder);
    if (files.has("static_validator")) {
      findings.add(
          Finding.Kind.UNSUPPORTED.of("static validators (static_validator/) are not supported"));
    }
    new LayoutCheck(files, settings, findings).run(folder);
    Map<String, Map<String, Content>> includes = new HashMap<>();
    for (Entry language : files.children("include")) {
      includes.put(language.name(), files.contents(language, settings.constants()));
    }
    if (folder.allCases().stream()
        .noneMatch(found -> found.purpose() == PackageCase.Purpose.SECRET)) {
      findings.add(
          Finding.Kind.BAD_PACKAGE.of(
              "data/secret has no test"
                  + (files.has("generators") || files.has("data/generator.sh")
                      ? "; its tests are still to be generated"
                      : "")));
    }
    Problem problem =
        new Problem(name, data, settings.scoring(), settings.timing(), submissions(data), includes);
    if (inputValidators.isEmpty()
        && folder.allCases().stream()
            .anyMatch(found -> found.purpose() == PackageCase.Purpose.INVALID_INPUT)) {
      findings.add(
          Finding.Kind.BAD_PACKAGE.of(
              "data/invalid_input has tests, but there is no input validator to reject them"));
    }
    return new ProblemPackage(
        problem,
        settings,
        folder.allCases(),
        dataReader.brokenFiles(),
        inputValidators,
        findings.stream().distinct().toList());
  }

  public static boolean isViva(Source validator) {
    return validator.path().endsWith(".viva");
  }

  private List<Source> inputValidators() throws PackageException {
    List<Source> validators = helpers("input_validators");
    validators.addAll(helpers("input_format_validators"));
    if (validators.isEmpty()) {
      findings.add(Finding.Kind.NO_VALIDATOR.of("there is no input validator"));
    }
    validators.stream()
        .filter(PackageReader::isViva)
        .forEach(
            source ->
                findings.add(
                    Finding.Kind.UNSUPPORTED.of(
                        "VIVA validators (" + source.path() + ") are not supported")));
    return validators;
  }

  private List<Source> outputValidators() throws PackageException {
    List<Source> validators = helpers("output_validators");
    Optional<Entry> single = files.find("output_validator");
    if (single.isPresent()) {
      // Drafts kept the program in a folder of its own, one level down.
      List<Entry> inside = files.children(single.get());
      boolean nested = inside.size() == 1 && !Sources.SCRIPTS.contains(inside.get(0).name());
      program(nested ? inside.get(0) : single.get())
          .map(PackageReader::asHelper)
          .ifPresent(validators::add);
      if (validators.isEmpty() && !inside.stream().allMatch(PackageReader::isSetAside)) {
        // Comparing tokens in its place would give wrong verdicts.
        throw new PackageException("output_validator/ holds no source, and no build or run script");
      }
    }
    if (validators.isEmpty() && settings.needsValidator()) {
      findings.add(
          Finding.Kind.BAD_PACKAGE.preventingJudging(
              "problem.yaml asks for an output validator of the package's own, but there is none"));
    } else if (!validators.isEmpty()
        && settings.format() == Format.LEGACY
        && !settings.needsValidator()) {
      findings.add(
          Finding.Kind.BAD_PACKAGE.of(
              "there is "
                  + validators.get(0).path()
                  + ", but problem.yaml lacks \"validation: custom\""));
    }
    return validators;
  }

  private List<Solution> submissions(Group data) throws PackageException {
    Yaml rules =
        settings.format() == Format.LEGACY
            ? Yaml.ABSENT
            : files.yaml("submissions/submissions.yaml", Map.of());
    ExpectationReader expectations = new ExpectationReader(rules, settings, data, findings);
    List<Solution> submissions = new ArrayList<>();
    List<String> paths = new ArrayList<>();
    for (Entry folder : files.children("submissions")) {
      List<String> leftOut = new ArrayList<>();
      for (Source program : folder.isFolder() ? programs(files.path(folder)) : List.<Source>of()) {
        String path = folder.name() + "/" + program.name();
        paths.add(path);
        checkEntry(program, expectations.setting(path, "entrypoint"));
        Source described =
            new Source(
                program.path(),
                program
                    .code()
                    .withLanguage(expectations.setting(path, "language"))
                    .withEntry(expectations.setting(path, "entrypoint")));
        expectations
            .read(path, program.code().files())
            .ifPresentOrElse(
                asked ->
                    submissions.add(
                        new Solution(described, folder.name().equals("accepted"), asked)),
                () -> leftOut.add(path));
      }
      if (!leftOut.isEmpty()) {
        findings.add(
            Finding.Kind.UNKNOWN_FOLDER.of(
                files.path(folder)
                    + " asks for no verdict, which leaves out "
                    + Words.count(leftOut.size(), "submission")));
      } else if (!folder.isFolder() && !STRAY.matcher(folder.name()).matches()) {
        findings.add(
            Finding.Kind.UNKNOWN_FOLDER.of(
                files.path(folder) + " is in no folder, and is left out"));
      }
    }
    expectations.checkAllMatch(paths);
    if (submissions.stream().noneMatch(Solution::isAccepted)) {
      findings.add(Finding.Kind.BAD_PACKAGE.of("submissions/accepted has no submission"));
    }
    return submissions;
  }

  /** An entry point is a file, or a class that some file declares or is named after. */
  private void checkEntry(Source program, @Nullable String entry) throws PackageException {
    if (entry == null || program.code().files().containsKey(entry)) {
      return;
    }
    String type = entry.replaceFirst(".*\\.", "").replaceFirst("Kt$", "");
    Pattern declared =
        Pattern.compile(
            "\\b(class|object|record|enum|interface)\\s+" + Pattern.quote(type) + "\\b");
    try {
      for (Map.Entry<String, Content> file : program.code().files().entrySet()) {
        if (Stream.of(type, entry).anyMatch(PathParts.stem(file.getKey())::equalsIgnoreCase)
            || declared.matcher(file.getValue().start(Integer.MAX_VALUE)).find()) {
          return;
        }
      }
    } catch (IOException e) {
      throw new PackageException(program.path() + " cannot be read: " + Printable.reason(e));
    }
    findings.add(
        Finding.Kind.BAD_METADATA.of(
            "submissions/submissions.yaml: the entrypoint "
                + Printable.quote(entry)
                + " is nowhere in "
                + program.path()));
  }

  private List<Source> programs(String folder) throws PackageException {
    List<Source> programs = new ArrayList<>();
    for (Entry entry : files.children(folder)) {
      program(entry).ifPresent(programs::add);
    }
    return programs;
  }

  private Optional<Source> program(Entry entry) throws PackageException {
    if (entry.name().endsWith(".disabled") || (!entry.isFolder() && isStray(entry.name()))) {
      return Optional.empty();
    }
    Map<String, Content> contents = files.contents(entry, settings.constants());
    boolean isProgram =
        contents.keySet().stream()
            .anyMatch(name -> Sources.SCRIPTS.contains(name) || !isStray(name));
    return isProgram
        ? Optional.of(new Source(files.path(entry), Sources.of(contents)))
        : Optional.empty();
  }

  private static boolean isStray(String name) {
    return STRAY.matcher(name).matches() || Sources.isHeader(name);
  }

  private static boolean isSetAside(Entry entry) {
    return entry.name().matches("(?i)readme|.*\\.(disabled|md|txt)");
  }

  /** A program of one file may use the headers that lie loose beside it, such as testlib.h. */
  private List<Source> helpers(String folder) throws PackageException {
    Map<String, Content> headers = new TreeMap<>();
    for (Entry entry : files.children(folder)) {
      if (!entry.isFolder() && Sources.isHeader(entry.name())) {
        headers.putAll(files.contents(entry, settings.constants()));
      }
    }
    List<Source> helpers = new ArrayList<>();
    for (Source source : programs(folder)) {
      Map<String, Content> all =
          new TreeMap<>(Sources.isInCOrCpp(source.name()) ? headers : Map.of());
      all.putAll(source.code().files());
      helpers.add(asHelper(new Source(source.path(), Sources.of(all))));
    }
    return helpers;
  }

  /** A validator or a grader, unlike a submission, may be built and run by scripts. */
  private static Source asHelper(Source source) {
    return new Source(
        source.path(), source.code().withScripts().withPython(Python.PYPY_IF_INSTALLED));
  }
}
