package org.nightsolve;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
    "files, " + BASE,
    "exec, files " + BASE,
    "format, builtin files " + BASE,
    "verdict, builtin exec " + BASE,
    "store, " + BASE,
    "changes, store " + BASE,
    "report, changes store svg " + BASE,
    "batch, changes report store " + BASE,
    "job, batch builtin changes ctd exec files format report store svg verdict " + BASE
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
    "org.apache.commons.compress, files",
    "org.tukaani, files",
    "org.dhatim, report.workbook",
    "com.samskivert, report.page",
    "javax.xml, report",
    "com.fasterxml.jackson.jr, report store",
    "com.fasterxml.jackson.core, base builtin cli exec format report store",
    "com.fasterxml.jackson.databind, cli exec format",
    "com.fasterxml.jackson.dataformat.toml, cli exec format",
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
}
