package org.setwise;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * A package uses only the packages in lower rows, as docs/architecture.md lays them out. Those of
 * the lowest row may use each other.
 */
class LayeringTest {
  private static final List<List<String>> ROWS =
      List.of(
          List.of("run", "options", "internal"),
          List.of("table"),
          List.of("multiset", "hypergraph", "rough"),
          List.of("neighbours", "io"),
          List.of("rules", "clustering", "search"),
          List.of("analysis"),
          List.of("report"));

  private static final JavaClasses ENGINE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.setwise");

  @Test
  void everyClassIsInARow() {
    classes()
        .that()
        .resideOutsideOfPackage("org.setwise")
        .should()
        .resideInAnyPackage(packages(0, ""))
        .check(ENGINE);
  }

  @Test
  void noPackageUsesItsOwnRowOrAHigherOne() {
    for (int row = 0; row < ROWS.size() - 1; row++) {
      for (String name : ROWS.get(row)) {
        noClasses()
            .that()
            .resideInAPackage("org.setwise." + name + "..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(row == 0 ? packages(1, "") : packages(row, name))
            .check(ENGINE);
      }
    }
  }

  private static String[] packages(int fromRow, String except) {
    return ROWS.subList(fromRow, ROWS.size()).stream()
        .flatMap(List::stream)
        .filter(name -> !name.equals(except))
        .map(name -> "org.setwise." + name + "..")
        .toArray(String[]::new);
  }
}
