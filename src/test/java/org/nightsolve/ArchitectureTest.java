package org.nightsolve;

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

/** The arrows between packages, as docs/architecture.md draws them. */
class ArchitectureTest {
  private static final String INTERNAL = "org.nightsolve.internal.";
  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.nightsolve");

  /** The base, which every package above it may use. */
  private static final String BASE = "error io limit model text";

  @ParameterizedTest(name = "{0} uses only [{1}]")
  @CsvSource({
    "error, ''",
    "io, ''",
    "limit, ''",
    "model, ''",
    "text, ''",
    "svg, text",
    "sort, limit",
    "parse, " + BASE,
    "problem, parse sort svg " + BASE,
    "catalog, parse problem " + BASE,
    "testset, catalog parse problem " + BASE,
    "exec, " + BASE,
    "judge, exec parse problem " + BASE,
    "hunt, catalog exec judge parse problem " + BASE,
    "store, " + BASE,
    "report, svg " + BASE,
    "batch, report store " + BASE,
    "job, batch catalog exec judge parse problem svg testset " + BASE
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
    "org.apache.commons.csv, report",
    "org.apache.commons.compress, testset",
    "org.apache.commons.io, batch report",
    "org.apache.commons.lang3, job.grade",
    "org.dhatim, report.workbook",
    "com.samskivert, report.page",
    "javax.xml, report",
    "com.fasterxml.jackson.jr, store",
    "com.fasterxml.jackson.core, cli exec io problem store testset",
    "com.fasterxml.jackson.databind, cli exec testset",
    "com.fasterxml.jackson.dataformat.toml, cli exec testset",
    "org.yaml, testset.icpc"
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
  @CsvSource({"java.lang.ProcessBuilder, exec", "java.util.concurrent.ForkJoinPool, batch"})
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

  @Test
  void problemsNeverSeeEachOther() {
    slices().matching(INTERNAL + "problem.(*)..").should().notDependOnEachOther().check(MAIN);
  }

  @Test
  void onlyTheCatalogKnowsTheProblems() {
    noClasses()
        .that()
        .resideOutsideOfPackages(INTERNAL + "catalog", INTERNAL + "problem.*")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(INTERNAL + "problem.*")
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
            INTERNAL + "catalog",
            INTERNAL + "limit",
            INTERNAL + "model",
            INTERNAL + "problem",
            INTERNAL + "parse")
        .check(MAIN);
  }
}
