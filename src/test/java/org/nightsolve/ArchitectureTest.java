package org.nightsolve;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.exec.Build;
import org.nightsolve.internal.exec.Program;

/** The arrows between packages, as docs/architecture.md draws them. */
class ArchitectureTest {
  private static final String INTERNAL = "org.nightsolve.internal.";
  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.nightsolve");

  /** The base, which every package above it may use. */
  private static final String BASE = "base row";

  @ParameterizedTest(name = "{0} uses only [{1}]")
  @CsvSource({
    "base, ''",
    "row, base",
    "svg, base",
    "ctd, base",
    "builtin, svg " + BASE,
    "vary, builtin",
    "files, " + BASE,
    "exec, files " + BASE,
    "problem, builtin exec " + BASE,
    "format, builtin exec files problem " + BASE,
    "verdict, ctd exec files problem " + BASE,
    "store, " + BASE,
    "changes, store " + BASE,
    "report, changes store svg " + BASE,
    "history, changes report store " + BASE,
    "batch, changes history report store " + BASE,
    "job, batch builtin changes ctd exec files format problem report store svg vary verdict " + BASE
  })
  void packagesUseOnlyThoseBelowThem(String name, String allowed) {
    noClasses()
        .that()
        .resideInAPackage(INTERNAL + name + "..")
        .should()
        .dependOnClassesThat(
            resideInAPackage("org.nightsolve..")
                .and(resideOutsideOfPackages(packages(name + " " + allowed))))
        .check(MAIN);
  }

  @ParameterizedTest(name = "{0} is only for [{1}]")
  @CsvSource({
    "picocli, cli",
    "org.apache.logging, batch",
    "org.apache.commons.csv, history report",
    "org.apache.commons.compress, files",
    "org.tukaani, files",
    "org.dhatim, report.workbook",
    "com.samskivert, report.page",
    "javax.xml, report",
    "com.fasterxml.jackson.jr, report store verdict",
    "com.fasterxml.jackson.core, base builtin cli exec files format report store verdict",
    "com.fasterxml.jackson.databind, cli exec files format",
    "com.fasterxml.jackson.dataformat.toml, exec files",
    "org.snakeyaml, format.icpc"
  })
  void eachLibraryHasItsPlace(String library, String users) {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages(users))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library + "..")
        .check(MAIN);
  }

  @ParameterizedTest(name = "{0} is only for [{1}]")
  @CsvSource({"java.lang.ProcessBuilder, exec", "java.util.concurrent.ForkJoinPool, base batch"})
  void processesAndThePoolHaveOnePlaceEach(String type, String users) {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages(users))
        .should()
        .dependOnClassesThat()
        .haveFullyQualifiedName(type)
        .check(MAIN);
  }

  private static String[] packages(String names) {
    return Stream.of(names.strip().split(" "))
        .map(name -> INTERNAL + name + "..")
        .toArray(String[]::new);
  }

  @ParameterizedTest
  @ValueSource(strings = {"towers", "boss", "atoms", "mutalisk"})
  void onlyTheCatalogKnowsABuiltinProblem(String id) {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages("builtin.catalog builtin." + id))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(INTERNAL + "builtin." + id)
        .check(MAIN);
  }

  @Test
  void theApiOnlyReadsAndSolves() {
    classes()
        .that()
        .resideInAPackage("org.nightsolve")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "java..",
            "org.jspecify..",
            "org.nightsolve",
            INTERNAL + "base",
            INTERNAL + "row",
            INTERNAL + "files",
            INTERNAL + "builtin..")
        .check(MAIN);
  }

  /**
   * Only the evaluator's package runs a program, so that no command can have a way of its own to a
   * verdict.
   */
  @Test
  void onlyTheEvaluatorBuildsAndRuns() {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages("exec verdict"))
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Program.class, Build.class)
        .check(MAIN);
  }

  @Test
  void noCommandUsesAnothersJob() {
    slices()
        .matching(INTERNAL + "job.(*)..")
        .that(describe("are commands", slice -> !slice.getNamePart(1).equals("folders")))
        .should()
        .notDependOnEachOther()
        .check(MAIN);
  }
}
