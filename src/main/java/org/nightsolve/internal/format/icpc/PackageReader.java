package org.nightsolve.internal.format.icpc;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.format.icpc.PackageSettings.Format;

/**
 * Reads a package's folder. A fault that leaves the rest usable becomes a finding, and reading goes
 * on.
 */
public final class PackageReader {
  /** What compilers, editors and authors leave beside programs. */
  private static final Pattern STRAY =
      Pattern.compile(
          "(?i)[^.]*|.*(~|\\.(bin|exe|out|o|hi|class|jar|pyc|h|hpp|txt|md|pdf|yaml|json|bak|orig|template|disabled))");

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

  public static ProblemPackage read(Entry folder) throws PackageException {
    List<Finding> findings = new ArrayList<>();
    PackageFiles files = new PackageFiles(folder, findings);
    return new PackageReader(files, SettingsReader.read(files, findings), findings).read();
  }

  private ProblemPackage read() throws PackageException {
    DataReader dataReader = new DataReader(files, settings, findings);
    DataFolder folder = dataReader.read();
    TestGroup data = new GroupReader(settings, findings).read(folder);
    if (files.has("static_validator")) {
      findings.add(
          Finding.Kind.UNSUPPORTED.of("static validators (static_validator/) are not supported"));
    }
    List<PackageProgram> inputValidators = inputValidators();
    List<PackageProgram> outputValidators = outputValidators();
    PackageProgram grader = grader(data);
    List<ExampleSubmission> submissions = submissions(data);
    Map<String, Map<String, Content>> includes = new HashMap<>();
    for (Entry language : files.children("include")) {
      includes.put(language.name(), files.contents(language, settings.constants()));
    }
    return new ProblemPackage(
        settings,
        data,
        folder.allCases(),
        dataReader.brokenFiles(),
        inputValidators,
        outputValidators,
        grader,
        submissions,
        includes,
        findings.stream().distinct().toList());
  }

  private List<PackageProgram> inputValidators() throws PackageException {
    List<PackageProgram> validators = programs("input_validators");
    validators.addAll(programs("input_format_validators"));
    if (validators.isEmpty()) {
      findings.add(Finding.Kind.NO_VALIDATOR.of("there is no input validator"));
    }
    return validators;
  }

  private List<PackageProgram> outputValidators() throws PackageException {
    List<PackageProgram> validators = programs("output_validators");
    Optional<Entry> single = files.find("output_validator");
    if (single.isPresent()) {
      // Drafts kept the program in a folder of its own, one level down.
      List<Entry> inside = files.children(single.get());
      boolean nested = inside.size() == 1 && !isScript(inside.get(0).name());
      program(nested ? inside.get(0) : single.get()).ifPresent(validators::add);
      if (validators.isEmpty() && !inside.stream().allMatch(PackageReader::isSetAside)) {
        // Comparing tokens in its place would give wrong verdicts.
        throw new PackageException("output_validator/ holds no source, and no build or run script");
      }
    }
    if (validators.isEmpty() && settings.needsValidator()) {
      findings.add(
          Finding.Kind.BAD_PACKAGE.of(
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

  private @Nullable PackageProgram grader(TestGroup data) throws PackageException {
    if (!hasCustomGrading(data)) {
      return null;
    }
    List<PackageProgram> graders = programs("graders");
    if (graders.size() != 1) {
      throw new PackageException(
          "\"grading: custom\" needs one program in graders/, which has " + graders.size());
    }
    return graders.get(0);
  }

  private static boolean hasCustomGrading(TestGroup group) {
    return (group.rules() instanceof TestGroup.Grader grader && grader.custom())
        || group.groups().stream().anyMatch(PackageReader::hasCustomGrading);
  }

  private List<ExampleSubmission> submissions(TestGroup data) throws PackageException {
    Yaml rules =
        settings.format() == Format.LEGACY
            ? Yaml.ABSENT
            : files.yaml("submissions/submissions.yaml", Map.of());
    ExpectationReader expectations = new ExpectationReader(rules, settings, data, findings);
    List<ExampleSubmission> submissions = new ArrayList<>();
    List<String> paths = new ArrayList<>();
    for (Entry folder : files.children("submissions")) {
      List<String> leftOut = new ArrayList<>();
      for (PackageProgram program :
          folder.isFolder() ? programs(files.path(folder)) : List.<PackageProgram>of()) {
        String path = folder.name() + "/" + program.name();
        paths.add(path);
        PackageProgram described =
            new PackageProgram(
                program.path(),
                program.files(),
                expectations.setting(path, "language"),
                expectations.setting(path, "entrypoint"));
        expectations
            .read(path, program.files())
            .ifPresentOrElse(
                asked -> submissions.add(new ExampleSubmission(described, asked)),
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
    if (submissions.stream().noneMatch(ExampleSubmission::isAccepted)) {
      findings.add(Finding.Kind.BAD_PACKAGE.of("submissions/accepted has no submission"));
    }
    return submissions;
  }

  private List<PackageProgram> programs(String folder) throws PackageException {
    List<PackageProgram> programs = new ArrayList<>();
    for (Entry entry : files.children(folder)) {
      program(entry).ifPresent(programs::add);
    }
    return programs;
  }

  private Optional<PackageProgram> program(Entry entry) throws PackageException {
    if (entry.name().endsWith(".disabled")
        || (!entry.isFolder() && STRAY.matcher(entry.name()).matches())) {
      return Optional.empty();
    }
    Map<String, Content> contents = files.contents(entry, settings.constants());
    boolean isProgram =
        contents.keySet().stream()
            .anyMatch(name -> isScript(name) || !STRAY.matcher(name).matches());
    return isProgram
        ? Optional.of(new PackageProgram(files.path(entry), contents, null, null))
        : Optional.empty();
  }

  private static boolean isScript(String name) {
    return name.equals("build") || name.equals("run");
  }

  private static boolean isSetAside(Entry entry) {
    return entry.name().matches("(?i)readme|.*\\.(disabled|md|txt)");
  }
}
