package org.nightsolve;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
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

  @ParameterizedTest(name = "{0} uses only [{1}]")
  @CsvSource({
    "limit, ''",
    "result, ''",
    "svg, ''",
    "sort, limit",
    "text, limit",
    "problem, limit sort svg text",
    "catalog, limit problem text",
    "discover, catalog problem result text",
    "pipeline, catalog discover limit problem result text",
    "program, catalog discover limit pipeline problem result text",
    "history, result text",
    "report, result text",
    "run, catalog discover history limit pipeline problem program report result text",
    "cli, catalog discover history limit pipeline problem program report result run text"
  })
  void arrows(String name, String allowed) {
    List<String> packages =
        new ArrayList<>(
            List.of(
                "java..",
                "javax..",
                "com.fasterxml..",
                "com.samskivert..",
                "org.apache..",
                "org.jspecify..",
                "picocli..",
                INTERNAL + name + ".."));
    Stream.of(allowed.split(" "))
        .filter(other -> !other.isEmpty())
        .forEach(other -> packages.add(INTERNAL + other + ".."));
    classes()
        .that()
        .resideInAPackage(INTERNAL + name + "..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(packages.toArray(String[]::new))
        .check(MAIN);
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
            INTERNAL + "problem",
            INTERNAL + "text")
        .check(MAIN);
  }
}
