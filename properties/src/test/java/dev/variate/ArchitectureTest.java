package dev.variate;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.variate.properties.Laws;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** A package may use only those of a lower layer. */
  private static final Map<String, Integer> LAYERS =
      Map.of(
          "internal",
          0,
          "random",
          1,
          "stats",
          2,
          "distribution",
          3,
          "rv",
          4,
          "batch",
          4,
          "init",
          4,
          "compat",
          4);

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages(LAYERS.keySet().stream().map(name -> "dev.variate." + name).toList());

  @Test
  void packagesUseOnlyLowerLayers() {
    LAYERS.forEach(
        (name, layer) -> {
          String[] forbidden =
              LAYERS.keySet().stream()
                  .filter(other -> !other.equals(name) && LAYERS.get(other) >= layer)
                  .map(other -> "dev.variate." + other + "..")
                  .toArray(String[]::new);
          noClasses()
              .that()
              .resideInAPackage("dev.variate." + name + "..")
              .should()
              .dependOnClassesThat()
              .resideInAnyPackage(forbidden)
              .check(PRODUCT);
        });
  }

  @Test
  void theProductUsesNeitherItsOracleNorItsRival() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.commons.statistics..", "org.apache.commons.rng..")
        .check(PRODUCT);
  }

  @Test
  void everyPropertyIsSeeded() {
    List<String> unseeded =
        new ClassFileImporter()
            .importPackages("dev.variate").stream()
                .flatMap(type -> type.getMethods().stream())
                .filter(
                    method ->
                        method
                            .tryGetAnnotationOfType(Property.class)
                            .filter(property -> !property.seed().equals(Laws.SEED))
                            .isPresent())
                .map(JavaMethod::getFullName)
                .toList();
    assertEquals(List.of(), unseeded);
  }
}
