package org.nightsolve.internal.job.verify;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.batch.Parallel;
import org.nightsolve.internal.ctd.CtdScript;
import org.nightsolve.internal.ctd.ScriptException;
import org.nightsolve.internal.exec.Build;
import org.nightsolve.internal.exec.Engine;
import org.nightsolve.internal.exec.Program;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.exec.Sources;
import org.nightsolve.internal.format.icpc.ExampleSubmission;
import org.nightsolve.internal.format.icpc.Finding;
import org.nightsolve.internal.format.icpc.PackageCase;
import org.nightsolve.internal.format.icpc.PackageProgram;
import org.nightsolve.internal.format.icpc.PackageSettings;
import org.nightsolve.internal.format.icpc.ProblemPackage;
import org.nightsolve.internal.verdict.Checker;
import org.nightsolve.internal.verdict.Judge;
import org.nightsolve.internal.verdict.ProgramChecker;
import org.nightsolve.internal.verdict.TokenChecker;

/** A package's programs, built side by side. What cannot be built becomes a finding. */
final class PackagePrograms implements AutoCloseable {
  private static final int MAX_MESSAGE_CHARACTERS = 600;

  private final Engine engine;
  private final ProblemPackage problem;
  private final List<Finding> findings;
  private final Queue<Program> opened = new ConcurrentLinkedQueue<>();
  private final Map<String, Build> builds = new ConcurrentHashMap<>();
  private final List<InputValidator> inputValidators = new ArrayList<>();
  private final Map<List<String>, Checker> checkers = new HashMap<>();
  private boolean canJudge;

  PackagePrograms(Engine engine, ProblemPackage problem, List<Finding> findings) {
    this.engine = engine;
    this.problem = problem;
    this.findings = findings;
  }

  void build(List<ExampleSubmission> submissions) {
    Map<String, Sources> sources = new LinkedHashMap<>();
    Stream.of(
            problem.outputValidators().stream(),
            problem.inputValidators().stream(),
            Stream.ofNullable(problem.grader()))
        .flatMap(programs -> programs)
        .filter(program -> !program.name().matches(".*\\.(ctd|viva)"))
        .forEach(program -> sources.put(program.path(), Sources.of(program.files()).withScripts()));
    submissions.forEach(
        submission -> sources.put(submission.program().path(), withIncludes(submission.program())));
    Parallel.map(
        List.copyOf(sources.entrySet()), program -> build(program.getKey(), program.getValue()));
    problem
        .inputValidators()
        .forEach(validator -> inputValidator(validator).ifPresent(inputValidators::add));
    canJudge = problem.settings().runnable() && makeCheckers();
    PackageProgram grader = problem.grader();
    canJudge &= grader == null || helper(grader).isPresent();
  }

  private Build build(String path, Sources sources) {
    Build build = engine.build(sources);
    if (build instanceof Program program) {
      opened.add(program);
    }
    builds.put(path, build);
    return build;
  }

  private Sources withIncludes(PackageProgram program) {
    Sources own = Sources.of(program.files()).withLanguage(program.language());
    try {
      String language =
          program.language() != null
              ? program.language()
              : engine
                  .languages()
                  .of(own)
                  .flatMap(row -> row.codes().stream().findFirst())
                  .orElse(null);
      return language == null
          ? own
          : Sources.of(problem.withIncludes(program, language))
              .withLanguage(problem.includes().isEmpty() ? program.language() : language)
              .withEntry(program.entryPoint());
    } catch (IOException e) {
      throw new UncheckedIOException("a file", e);
    }
  }

  private Optional<InputValidator> inputValidator(PackageProgram source) {
    if (source.name().endsWith(".viva")) {
      findings.add(
          Finding.Kind.UNSUPPORTED.of("VIVA validators (" + source.path() + ") are not supported"));
      return Optional.empty();
    } else if (source.name().endsWith(".ctd")) {
      try (InputStream in = source.files().values().iterator().next().open()) {
        byte[] text = in.readAllBytes();
        return Optional.of(
            new InputValidator.ByScript(
                source.name(), CtdScript.parse(source.path(), text), Sha256.of(text)));
      } catch (ScriptException e) {
        findings.add(Finding.Kind.BAD_PACKAGE.of(String.valueOf(e.getMessage())));
        return Optional.empty();
      } catch (IOException e) {
        throw new UncheckedIOException("a file", e);
      }
    }
    Map<String, Content> data = new TreeMap<>(source.files());
    data.keySet().removeIf(name -> engine.languages().isSource(name) || Sources.isHeader(name));
    return helper(source)
        .map(program -> new InputValidator.ByProgram(source.name(), program, data));
  }

  private Optional<Program> helper(PackageProgram source) {
    if (of(source) instanceof Build.Failure failure) {
      findings.add(
          Finding.Kind.BAD_PACKAGE.of(source.path() + " cannot be built: " + reason(failure)));
      return Optional.empty();
    }
    return Optional.of((Program) of(source));
  }

  /** A compiler's message on one line, from its first error on. */
  static String reason(Build.Failure failure) {
    String text = String.join(" | ", Build.fromFirstError(failure.message()));
    return text.length() > MAX_MESSAGE_CHARACTERS
        ? text.substring(0, MAX_MESSAGE_CHARACTERS) + "..."
        : text;
  }

  private boolean makeCheckers() {
    List<Program> validators =
        problem.outputValidators().stream().flatMap(source -> helper(source).stream()).toList();
    if (validators.size() < problem.outputValidators().size()
        || (validators.isEmpty() && problem.settings().needsValidator())) {
      return false;
    }
    for (PackageCase test : problem.cases()) {
      try {
        checkers.computeIfAbsent(
            test.arguments().outputValidator(), flags -> checker(validators, flags));
      } catch (IllegalArgumentException e) {
        findings.add(
            Finding.Kind.BAD_PACKAGE.of(
                "the output validator's flags for " + test.path() + ": " + e.getMessage()));
        return false;
      }
    }
    return true;
  }

  private Checker checker(List<Program> validators, List<String> flags) {
    PackageSettings settings = problem.settings();
    if (validators.isEmpty()) {
      List<String> tolerances = flags.stream().filter(flag -> flag.endsWith("_tolerance")).toList();
      boolean twice =
          Set.copyOf(tolerances).size() < tolerances.size()
              || (tolerances.size() > 1 && tolerances.contains("float_tolerance"));
      if (twice && settings.format() == PackageSettings.Format.V2025_09) {
        throw new IllegalArgumentException("a tolerance is given twice");
      }
      return TokenChecker.of(flags);
    }
    RunLimits limits =
        RunLimits.of(
            settings.resources().validationTime(), settings.resources().validationMemoryMib());
    List<ProgramChecker> all =
        validators.stream().map(program -> ProgramChecker.icpc(program, flags, limits)).toList();
    return all.size() == 1 || settings.interactive() ? all.get(0) : Checker.all(all);
  }

  Build of(PackageProgram source) {
    return Objects.requireNonNull(builds.get(source.path()));
  }

  /** Those that could be built. */
  List<InputValidator> inputValidators() {
    return inputValidators;
  }

  /** Whether all is there that it takes to judge an output. */
  boolean canJudge() {
    return canJudge;
  }

  Checker checker(PackageCase test) {
    return Objects.requireNonNull(checkers.get(test.arguments().outputValidator()));
  }

  Judge judge(PackageCase test) {
    return problem.settings().interactive()
        ? Judge.interactive((ProgramChecker) checker(test))
        : new Judge(checker(test));
  }

  @Override
  public void close() {
    opened.forEach(Program::close);
  }
}
